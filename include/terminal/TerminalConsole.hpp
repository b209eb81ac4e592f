#pragma once

#include "terminal/Scene.hpp"
#include "terminal/Screen.hpp"
#include "terminal/Transport.hpp"

#include <istream>

namespace wilds {

/// A stream whose lines are made when getline asks for them.
class LineSource : private std::streambuf {
protected:
    /// Nothing at the end of input.
    virtual std::optional<std::string> nextLine() = 0;

    std::istream& stream() { return m_stream; }

private:
    int_type underflow() override;

    std::string m_line;
    std::istream m_stream{this};
};

/// The full-screen presentation. It has the terminal until it is closed or destroyed.
class TerminalConsole final : private LineSource, public Console {
public:
    /// `scene` holds what never changes: the backdrop, the controls and the input mode.
    TerminalConsole(Scene scene, Look look, Transport transport);

    void begin(const Deal& deal) override;
    Reply ask(const Question& question, const View* view) override;
    void finish(const Outcome& outcome, const View& view) override;

    Reply spectate(const Question& question, const View* view,
                   std::optional<Answer> upcoming) override;
    bool pose(const Question& question, const View* view) override;
    void recall(const View& view) override;
    void notify(std::string_view line) override;
    void showAdvice(const Question& question, const View& view, const Advice& advice) override;
    void showPage(const Page& page) override;
    void close(const Parting& parting) override;

private:
    std::optional<std::string> nextLine() override;

    void stage(const Question& question, const View* view);
    bool draw();

    Scene m_scene;
    Look m_look;
    std::optional<Screen> m_screen{std::in_place};
    LineEditor m_editor;
    Transport m_transport;
    const Question* m_question = nullptr;
    std::optional<Key> m_unread;    ///< the key that dismissed a page, and still counts
    std::optional<Advice> m_advice; ///< until the question is answered
    std::string m_notice;           ///< for the next screen
};

} // namespace wilds
