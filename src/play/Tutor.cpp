#include "play/Tutor.hpp"

#include "core/text.hpp"
#include "terminal/Pager.hpp"

#include <ostream>
#include <utility>

namespace wilds {
namespace {

/// It is done when the player goes on from the answer, or asks for help.
class RiddleScreen final : public SceneWidget {
public:
    /// The puzzle and the warning must outlive it. An attempt may change both.
    RiddleScreen(Scene scene, RiddleAttempt& attempt, const std::string& warning)
        : SceneWidget(std::move(scene)), m_attempt(&attempt), m_warning(&warning) {}

    Canvas draw(WindowSize window, Look look) override {
        Scene scene = m_scene;
        scene.warning = *m_warning;
        const bool isNarrow = layOut(scene.frame->bounds, window, look).panel.cols < fullPanelWidth;
        if ((m_attempt->isSolved() || m_attempt->sequel()) && (isNarrow || !m_warning->empty())) {
            scene.aside.clear(); // the response needs the room
        }
        m_attempt->addTo(scene);
        return drawScene(scene, window, look);
    }

    Flow press(const Key& key) override {
        wantsHelp = false;
        if (m_attempt->isSolved() && key.kind == Key::Kind::enter &&
            m_attempt->editor().text().empty()) {
            return Flow::done;
        }
        const std::optional<Reply::Kind> command = m_attempt->press(key);
        wantsHelp = command == Reply::Kind::help;
        if (command == Reply::Kind::quit) {
            return Flow::quit;
        }
        return wantsHelp ? Flow::done : Flow::stay;
    }

    bool isTyping() const override { return m_attempt->isTyped(); }

    void paste(const Key& key) override {
        if (isTyping()) {
            m_attempt->press(key);
        }
    }

    bool wantsHelp = false;

private:
    RiddleAttempt* m_attempt;
    const std::string* m_warning;
};

} // namespace

Tutor::Tutor(const Display& display, const GameEntry& game)
    : m_display(&display), m_game(&game),
      m_console(display.isFullScreen() ? nullptr : display.consoleFor(game)) {}

bool Tutor::pose(const Riddle& riddle, const Fact& place, FirstTry firstTry) {
    RiddleAttempt attempt(riddle, LineEditor(m_display->mode, {m_display->keyset, m_game->keys}),
                          std::move(firstTry));
    return m_console ? solveByLines(attempt, place) : solveOnScreen(attempt, place);
}

void Tutor::warn(const std::string& warning) {
    if (std::exchange(m_warning, warning) != warning && m_console) {
        m_console->warn(warning);
    }
}

bool Tutor::solveOnScreen(RiddleAttempt& attempt, const Fact& place) {
    Scene scene;
    scene.frame = attempt.riddle().position.frame;
    scene.dealt = place;
    scene.aside = {{attempt.riddle().task}};
    scene.prompts = {"Enter goes on, and q leaves. ", "Enter goes on. "};
    RiddleScreen screen(scene, attempt, m_warning);
    while (m_display->run(screen) == Flow::done) {
        if (!screen.wantsHelp) {
            return true;
        }
        Pager help(m_display->helpPage(*m_game));
        m_display->run(help);
    }
    return false;
}

void Tutor::print(const Snapshot& position) {
    const bool described = m_display->presentation == Presentation::described;
    m_display->streams.out << (described ? "" : sketch(position.frame, position.frame.bounds))
                           << position.description << (described ? position.inWords : "");
}

bool Tutor::solveByLines(RiddleAttempt& attempt, const Fact& place) {
    const Riddle& riddle = attempt.riddle();
    const auto say = [&](const std::string& text) { m_console->showPage({"", text}); };
    say(concat('\n', place.label, ' ', place.value, ": ", riddle.position.frame.title, ".\n",
               riddle.task));
    print(riddle.position);
    say(attempt.invitation());
    while (!attempt.isSolved()) {
        const Reply reply = m_console->ask(*riddle.question, nullptr);
        if (reply.kind == Reply::Kind::quit) {
            return false;
        }
        if (attempt.take(reply)) {
            say(attempt.response());
            if (attempt.sequel()) {
                print(*attempt.sequel());
            }
            if (attempt.sequel() && !attempt.isSolved()) {
                say("\nTry again from the position before. Type look to repeat it.");
            }
        } else if (reply.kind == Reply::Kind::look) {
            print(riddle.position);
        } else if (reply.kind == Reply::Kind::help) {
            m_console->showPage(m_display->helpPage(*m_game));
        } else {
            m_console->refuse(*riddle.question, riddle.question->accepted);
        }
    }
    return true;
}

} // namespace wilds
