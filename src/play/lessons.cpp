#include "play/lessons.hpp"

#include "core/text.hpp"
#include "play/Puzzle.hpp"

#include <ostream>
#include <utility>

namespace wilds {
namespace {

/// It is done when the player goes on from the answer.
class LessonScreen final : public SceneWidget {
public:
    LessonScreen(Scene scene, Puzzle puzzle)
        : SceneWidget(std::move(scene)), m_puzzle(std::move(puzzle)) {}

    Canvas draw(WindowSize window, Look look) override {
        Scene scene = m_scene;
        if (m_puzzle.isSolved() &&
            layOut(scene.frame->bounds, window, look).panel.cols < fullPanelWidth) {
            scene.aside.clear(); // the answer needs the room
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

/// What hunting from a position comes to.
struct Hunt {
    PlayedGame game;
    std::string account{};
};

Hunt huntFrom(const PlayedGame& start) {
    const GameEntry& entry = *start.entry;
    const Frame before = frameAt(start, start.history.size());
    Hunt hunt{start};
    const auto script = [&](std::size_t index, const Question& question, const View& view) {
        if (index < start.history.size()) {
            return start.history.at(index);
        }
        const std::optional<Answer> answer = entry.huntingAnswer(view);
        if (answer) {
            hunt.game.history.add(question, *answer);
        } else {
            hunt.account = entry.huntSummary(view, before.turn, before.left) +
                           " It stopped at the first threat, so the next move is yours.";
        }
        return answer;
    };
    hunt.game.outcome = playBack(entry, start.deal, script);
    return hunt;
}

constexpr std::string_view onlyHunt = "A move plays only one turn. Try hunt.";

Frame frameForLesson(const PlayedGame& game, const Lesson& lesson) {
    Frame frame = frameAt(game, game.history.size());
    frame.status.resize(1);
    frame.outlook = {};
    frame.title = lesson.title;
    return frame;
}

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

bool teachOnScreen(const Display& display, const PlayedGame& game, const Lesson& lesson,
                   const std::string& place) {
    Scene scene;
    scene.frame = frameForLesson(game, lesson);
    scene.dealt = {"Lesson", place};
    scene.aside = {{lesson.teaching}};
    scene.prompts = {"Enter goes on, and q leaves. ", "Enter goes on. "};
    if (lesson.isHunt) {
        const Hunt hunt = huntFrom(game);
        Scene after = scene;
        after.frame = frameForLesson(hunt.game, lesson);
        after.aside = {{hunt.account, Role::strong}};
        HuntScreen screen(scene, after, Keymap(display.keyset, game.entry->keys).keysFor("hunt"));
        return display.run(screen) == Flow::done;
    }
    LessonScreen screen(std::move(scene), {game, game.history.size(), display.keyset});
    return display.run(screen) == Flow::done;
}

/// Prints the game's last position, and returns its question.
const Question& printPosition(const Display& display, const PlayedGame& game) {
    const Question* asked = nullptr;
    lookAt(game, game.history.size(), [&](const Question& question, const View& view) {
        if (display.presentation != Presentation::described) {
            const Frame frame = view.frame();
            display.streams.out << sketch(frame, frame.bounds);
        }
        display.streams.out << view.description();
        asked = &question;
    });
    return *asked;
}

bool huntByLines(Console& console, const Display& display, const PlayedGame& game,
                 const Question& question) {
    console.showPage({"", "Type hunt."});
    while (true) {
        const Reply::Kind kind = console.ask(question, nullptr).kind;
        if (kind == Reply::Kind::quit) {
            return false;
        }
        if (kind == Reply::Kind::hunt || kind == Reply::Kind::hint) {
            const Hunt hunt = huntFrom(game);
            printPosition(display, hunt.game);
            console.showPage({"", hunt.account});
            return true;
        }
        console.showPage({"", std::string(onlyHunt)});
    }
}

bool teachByLines(Console& console, const Display& display, const PlayedGame& game,
                  const Lesson& lesson, const std::string& place) {
    console.showPage({"", concat("\nLesson ", place, ": ", lesson.title, ".\n", lesson.teaching)});
    const Question& question = printPosition(display, game);
    if (lesson.isHunt) {
        return huntByLines(console, display, game, question);
    }
    if (display.presentation == Presentation::described && !lesson.inWords.empty()) {
        console.showPage({"", lesson.inWords});
    }
    console.showPage({"", "Make a move, or type hint to see it."});
    Puzzle puzzle(game, game.history.size(), display.keyset);
    while (!puzzle.isSolved()) {
        const Reply reply = console.ask(puzzle.question(), nullptr);
        if (reply.kind == Reply::Kind::quit) {
            return false;
        }
        if (reply.kind == Reply::Kind::answer) {
            puzzle.attempt(reply.answer);
        } else if (reply.kind == Reply::Kind::hint) {
            puzzle.reveal();
        } else {
            console.refuse(puzzle.question(), puzzle.question().accepted);
            continue;
        }
        console.showPage({"", puzzle.response()});
    }
    return true;
}

} // namespace

PlayedGame gameOf(const Lesson& lesson, const GameEntry& game) {
    PlayedGame played{&game, {game.name, lesson.parameters, lesson.seed}};
    std::string_view words = lesson.answers;
    played.outcome =
        playBack(game, played.deal, [&](std::size_t, const Question& question, const View&) {
            const std::optional<Answer> answer = question.match(takeWord(words));
            if (answer) {
                played.history.add(question, *answer);
            }
            return answer;
        });
    return played;
}

bool teach(const Display& display, const GameEntry& game) {
    const std::unique_ptr<Console> console =
        display.isFullScreen() ? nullptr : display.consoleFor(game);
    for (int number = 1; const Lesson& lesson : game.lessons) {
        const std::string place = concat(number++, " of ", game.lessons.size());
        const PlayedGame played = gameOf(lesson, game);
        if (played.outcome || (lesson.isHunt && huntFrom(played).game.outcome)) {
            continue; // somebody has changed the rules' numbers, so the seed deals another game
        }
        if (!(console ? teachByLines(*console, display, played, lesson, place)
                      : teachOnScreen(display, played, lesson, place))) {
            return false;
        }
    }
    return true;
}

} // namespace wilds
