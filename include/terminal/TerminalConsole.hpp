#pragma once

#include "core/Advisor.hpp"
#include "core/Credit.hpp"
#include "terminal/LineEditor.hpp"
#include "terminal/Scene.hpp"
#include "terminal/Screen.hpp"
#include "terminal/SpeedControls.hpp"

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

/// The full-screen presentation.
class TerminalConsole final : private LineSource, public Console {
public:
    /// `scene` holds the backdrop, and the controls for typed lines.
    TerminalConsole(Screen& screen, Look look, Scene scene, LineEditor editor);

    void begin(const Deal& deal) override;
    Reply ask(const Question& question, const View* view) override;
    void finish(const Outcome& outcome, const View& view) override;

    Reply spectate(const Question& question, const View* view,
                   std::optional<Answer> upcoming) override;
    bool hurry(const View& view, int turns) override;
    bool pose(const Question& question, const View* view) override;
    void recall(const View& view) override;
    void notify(std::string_view line) override;
    void warn(std::string_view line) override { m_scene.warning = line; }
    void showAdvice(const Question& question, const View& view, const Advice& advice) override;
    void showCredit(const Credit& credit) override;
    NextStep askWhatNext(const Ending& ending) override;
    void showPage(const Page& page) override;
    std::optional<Answer> confirm(const Page& page, const View* view) override;
    void close(const Parting& parting) override;

private:
    std::optional<std::string> nextLine() override;

    /// The last position, with any notice and with nothing asked.
    Scene takeScene();
    std::string noteOnHint() const;
    void addControls(Scene& scene) const;
    void addAdvice(Scene& scene) const;

    Screen* m_screen;
    Look m_look;
    Scene m_scene; ///< what stays from one question to the next
    std::vector<HelpRow> m_typedControls;
    LineEditor m_editor;
    SpeedControls m_speed;
    Credit m_credit;
    const Question* m_question = nullptr;
    std::optional<Advice> m_advice; ///< until the question is answered
    bool m_inDetail = false;        ///< the advice was asked for twice
    bool m_becameAssisted = false;  ///< by this advice
    bool m_isDaily = false;
    bool m_moved = false; ///< since the last scene, so that the next may flash
    std::string m_notice; ///< for the next screen
};

} // namespace wilds
