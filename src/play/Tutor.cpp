#include "play/Tutor.hpp"

#include "core/text.hpp"

#include <ostream>
#include <utility>

namespace wilds {
namespace {

/// It is done when the player goes on from the answer.
class PuzzleScreen final : public SceneWidget {
public:
    PuzzleScreen(Scene scene, Puzzle puzzle)
        : SceneWidget(std::move(scene)), m_puzzle(std::move(puzzle)) {}

    Canvas draw(WindowSize window, Look look) override {
        Scene scene = m_scene;
        if ((m_puzzle.isSolved() || m_puzzle.refutation()) &&
            layOut(scene.frame->bounds, window, look).panel.cols < fullPanelWidth) {
            scene.aside.clear(); // the response needs the room
        }
        m_puzzle.addTo(scene);
        return drawScene(scene, window, look);
    }

    Flow press(const Key& key) override {
        if (m_puzzle.isSolved()) {
            return key.kind == Key::Kind::enter ? Flow::done : Flow::stay;
        }
        m_puzzle.press(key);
        return Flow::stay;
    }

private:
    Puzzle m_puzzle;
};

constexpr std::string_view onlyHunt = "A move plays only one turn. Try hunt.";

/// It shows the scene before a hunt, and once one of its keys is pressed the scene after it.
class HuntScreen final : public SceneWidget {
public:
    HuntScreen(Scene before, Scene after, std::string keys)
        : SceneWidget(std::move(before)), m_after(std::move(after)), m_keys(std::move(keys)) {
        m_scene.prompts = {concat("Press ", m_keys.front(), " to hunt. ")};
    }

    Flow press(const Key& key) override {
        if (!m_after) {
            return key.kind == Key::Kind::enter ? Flow::done : Flow::stay;
        }
        m_scene.message = onlyHunt;
        if (key.isAnyOf(m_keys) || key.kind == Key::Kind::tab) {
            m_scene = *std::exchange(m_after, std::nullopt);
        }
        return Flow::stay;
    }

private:
    std::optional<Scene> m_after;
    std::string m_keys;
};

} // namespace

Tutor::Tutor(const Display& display, const GameEntry& game)
    : m_display(&display), m_keymap(display.keyset, game.keys),
      m_console(display.isFullScreen() ? nullptr : display.consoleFor(game)) {}

bool Tutor::pose(const Riddle& riddle, const Fact& place, std::function<void(bool)> onFirstTry) {
    Puzzle puzzle(riddle, m_keymap);
    puzzle.onFirstTry = std::move(onFirstTry);
    if (m_console) {
        introduce(riddle, place);
        return solveByLines(puzzle);
    }
    PuzzleScreen screen(sceneOf(riddle, place), std::move(puzzle));
    return m_display->run(screen) == Flow::done;
}

bool Tutor::poseHunt(const Riddle& riddle, const Fact& place, const Snapshot& after,
                     const std::string& account) {
    if (!m_console) {
        Scene hunted = sceneOf({after}, place);
        hunted.aside = {{account, Role::strong}};
        HuntScreen screen(sceneOf(riddle, place), hunted, m_keymap.keysFor("hunt"));
        return m_display->run(screen) == Flow::done;
    }
    introduce(riddle, place);
    m_console->showPage({"", "Type hunt."});
    while (true) {
        const Reply::Kind kind = m_console->ask(*riddle.question, nullptr).kind;
        if (kind == Reply::Kind::quit) {
            return false;
        }
        if (kind == Reply::Kind::hunt || kind == Reply::Kind::hint) {
            print(after);
            m_console->showPage({"", account});
            return true;
        }
        m_console->showPage({"", std::string(onlyHunt)});
    }
}

void Tutor::warn(const std::string& warning) {
    if (std::exchange(m_warning, warning) != warning && m_console) {
        m_console->warn(warning);
    }
}

Scene Tutor::sceneOf(const Riddle& riddle, const Fact& place) const {
    Scene scene;
    scene.frame = riddle.position.frame;
    scene.dealt = place;
    scene.warning = m_warning;
    scene.aside = {{riddle.task}};
    scene.prompts = {"Enter goes on, and q leaves. ", "Enter goes on. "};
    return scene;
}

void Tutor::introduce(const Riddle& riddle, const Fact& place) {
    m_console->showPage({"", concat('\n', place.label, ' ', place.value, ": ",
                                    riddle.position.frame.title, ".\n", riddle.task)});
    print(riddle.position);
}

void Tutor::print(const Snapshot& position) {
    const bool described = m_display->presentation == Presentation::described;
    m_display->streams.out << (described ? "" : sketch(position.frame, position.frame.bounds))
                           << position.description << (described ? position.inWords : "");
}

bool Tutor::solveByLines(Puzzle& puzzle) {
    const Riddle& riddle = puzzle.riddle();
    m_console->showPage({"", puzzle.onFirstTry ? "Your first try counts, and hint gives it up."
                                               : "Make a move, or type hint to see it."});
    while (!puzzle.isSolved()) {
        const Reply reply = m_console->ask(*riddle.question, nullptr);
        if (reply.kind == Reply::Kind::quit) {
            return false;
        }
        if (reply.kind == Reply::Kind::answer) {
            puzzle.attempt(reply.answer);
        } else if (reply.kind == Reply::Kind::hint) {
            puzzle.reveal();
        } else if (reply.kind == Reply::Kind::look) {
            print(riddle.position);
            continue;
        } else {
            m_console->refuse(*riddle.question, riddle.question->accepted);
            continue;
        }
        m_console->showPage({"", puzzle.response()});
        if (puzzle.refutation()) {
            print(*puzzle.refutation());
            m_console->showPage(
                {"", "\nTry again from the position before. Type look to repeat it."});
        }
    }
    return true;
}

} // namespace wilds
