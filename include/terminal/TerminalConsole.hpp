#pragma once

#include "terminal/LineEditor.hpp"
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

/// What is shown beside the last board of a game.
struct Card {
    std::vector<std::string> lines;  ///< under the game's own account of its end
    std::vector<KeyBinding> choices; ///< each is chosen by its text, or by a key
};

/// Shows a page until it is dismissed, and returns the key that did it, unless that was Enter.
std::optional<Key> showPage(Screen& screen, const Page& page);

/// A prompt that names those keys.
std::string promptNaming(const std::vector<HelpRow>& controls);

/// The full-screen presentation.
class TerminalConsole final : private LineSource, public Console {
public:
    /// `scene` holds the backdrop, and the controls for typed lines.
    TerminalConsole(Screen& screen, Scene scene, LineEditor editor);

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
    void showPage(const Page& page) override;
    void close(const Parting& parting) override;

    /// Stays until one of the card's choices is made, and returns its text. Empty on quitting.
    std::string_view showCard(const Card& card);

private:
    std::optional<std::string> nextLine() override;

    void stage(const Question& question, const View* view);
    void stageControls(const Question& question);
    void stageAdvice(const Question& question);
    void stageCard();
    bool isBoardHidden();
    bool draw();

    Screen* m_screen;
    Scene m_scene;
    std::vector<HelpRow> m_typedControls;
    LineEditor m_editor;
    Transport m_transport;
    const Question* m_question = nullptr;
    const Card* m_card = nullptr;   ///< while it is shown
    std::optional<Advice> m_advice; ///< until the question is answered
    std::string m_notice;           ///< for the next screen
};

} // namespace wilds
