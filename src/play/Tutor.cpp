#include "play/Tutor.hpp"

#include "core/lists.hpp"
#include "core/text.hpp"
#include "terminal/Pager.hpp"

#include <ostream>
#include <utility>

namespace wilds {
namespace {

/// It is done when the player goes on from the answer, or asks for help.
class ExerciseScreen final : public SceneWidget {
public:
    /// The attempt and the standing must outlive it. A move may change both.
    ExerciseScreen(Scene scene, ExerciseAttempt& attempt, const Tutor::Standing& standing)
        : SceneWidget(std::move(scene)), m_attempt(&attempt), m_standing(&standing) {}

    Canvas draw(WindowSize window, Look look) override {
        Scene scene = m_scene;
        scene.warning = m_standing->warning;
        append(scene.frame->status, m_standing->facts);
        // The response comes first, since a small window loses the end.
        m_attempt->addTo(scene);
        if (scene.aside.empty()) {
            scene.aside = {{m_attempt->exercise().task}};
        } else if (!m_attempt->isSolved()) {
            append(scene.aside, {{}, {m_attempt->exercise().task}});
        }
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
    ExerciseAttempt* m_attempt;
    const Tutor::Standing* m_standing;
};

std::vector<HelpRow> commandsOf(const Exercise& exercise, bool isFullScreen) {
    std::vector<HelpRow> commands;
    if (exercise.form == Exercise::Form::hunt) {
        commands.push_back({"hunt", "play while it is safe"});
    } else if (exercise.form == Exercise::Form::route) {
        commands.push_back({"undo", "take a step back"});
    }
    if (!isFullScreen) {
        commands.push_back({"look", "repeat the position"});
    }
    append(commands,
           {{"hint", "give up, and see the answer"}, {"help", "this page"}, {"quit", "leave"}});
    return commands;
}

/// The keys, or the lines, that do something in that attempt.
std::vector<HelpRow> controlsOf(const ExerciseAttempt& attempt, bool isFullScreen) {
    const Question& question = *attempt.exercise().question;
    const std::vector<HelpRow> commands = commandsOf(attempt.exercise(), isFullScreen);
    std::vector<HelpRow> rows;
    if (attempt.isTyped()) {
        rows = mapped(question.choices, [](const Choice& move) {
            return HelpRow{std::string(move.name), std::string(move.alias)};
        });
        append(rows, commands);
    } else {
        rows = attempt.editor().keymap().allRowsAt(question, commands);
    }
    if (attempt.isRoute()) {
        rows.push_back(attempt.isTyped() ? HelpRow{"rrd", "several steps"}
                                         : HelpRow{"Backspace", "take a step back"});
    }
    std::vector<std::string> enter;
    if (question.ifEmpty) {
        enter.emplace_back(question.inWords(*question.ifEmpty));
    }
    if (isFullScreen) {
        enter.emplace_back("go on from an answer");
    }
    if (!enter.empty()) {
        rows.push_back({"Enter", listed(enter, "or")});
    }
    return rows;
}

} // namespace

bool Tutor::pose(const GameEntry& game, const Exercise& exercise, const Fact& place,
                 FirstTry firstTry) {
    ExerciseAttempt attempt(exercise, LineEditor(m_display->mode, {m_display->keyset, game.keys}),
                            std::move(firstTry));
    const Page help = m_display->helpPage({exercise.position.frame.title, exercise.rules},
                                          controlsOf(attempt, m_display->isFullScreen()));
    return m_display->isFullScreen()
               ? solveOnScreen(attempt, place, help)
               : solveByLines(attempt, place, help, *m_display->consoleFor(game));
}

void Tutor::warn(const std::string& warning) {
    if (std::exchange(m_standing.warning, warning) != warning && !m_display->isFullScreen()) {
        m_display->lineConsole()->warn(warning);
    }
}

bool Tutor::solveOnScreen(ExerciseAttempt& attempt, const Fact& place, const Page& help) {
    Scene scene;
    scene.frame = attempt.exercise().position.frame;
    scene.dealt = place;
    scene.prompts = {"Enter goes on, and q leaves. ", "Enter goes on. "};
    ExerciseScreen screen(scene, attempt, m_standing);
    while (m_display->run(screen) == Flow::done) {
        if (!screen.wantsHelp) {
            return true;
        }
        Pager pager(help);
        m_display->run(pager);
    }
    return false;
}

void Tutor::print(const Snapshot& position) {
    const bool described = m_display->presentation == Presentation::described;
    m_display->streams.out << (described ? "" : sketch(position.frame, position.frame.bounds))
                           << position.description;
}

void Tutor::printWhole(const Snapshot& position) {
    print(position);
    if (m_display->presentation == Presentation::described) {
        m_display->streams.out << position.inWords;
    }
}

bool Tutor::solveByLines(ExerciseAttempt& attempt, const Fact& place, const Page& help,
                         Console& console) {
    const Exercise& exercise = attempt.exercise();
    const Question& question = *exercise.question;
    const auto say = [&](const std::string& text) { console.showPage({"", text}); };
    say(concat('\n', place.label, ' ', place.value, ": ", exercise.position.frame.title, ".\n",
               exercise.task));
    printWhole(exercise.position);
    say(attempt.invitation());
    while (!attempt.isSolved()) {
        const std::optional<Reply::Kind> command = attempt.take(console.askForLine(question));
        if (command == Reply::Kind::quit) {
            return false;
        }
        if (!command) {
            const Response& response = attempt.response();
            if (!response.text.empty()) {
                say(response.text);
            }
            if (response.sequel) {
                print(*response.sequel);
            }
            if (attempt.isRefuted()) {
                say(concat("\nTry again from ",
                           attempt.isRoute() ? "the start" : "the position before",
                           ". Type look to repeat it."));
            }
        } else if (command == Reply::Kind::look) {
            printWhole(attempt.position());
        } else if (command == Reply::Kind::help) {
            console.showPage(help);
        } else {
            console.refuse(question, question.accepted);
        }
    }
    return true;
}

} // namespace wilds
