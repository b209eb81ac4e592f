#include "play/lessons.hpp"

#include "core/text.hpp"
#include "play/Puzzle.hpp"

#include <ostream>

namespace wilds {
namespace {

/// It is done when the player goes on from the answer.
class LessonScreen final : public SceneWidget {
public:
    LessonScreen(Scene scene, Puzzle puzzle)
        : SceneWidget(std::move(scene)), m_puzzle(std::move(puzzle)) {}

    Canvas draw(WindowSize window, Look look) override {
        Scene scene = m_scene;
        scene.prompts = {"Enter goes on, and q leaves. ", "Enter goes on. "};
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

bool teachOnScreen(const Display& display, const PlayedGame& game, const Lesson& lesson,
                   const std::string& place) {
    Scene scene;
    Frame& frame = scene.frame.emplace(frameAt(game, game.history.size()));
    frame.status.resize(1);
    frame.outlook = {};
    frame.title = lesson.title;
    scene.dealt = {"Lesson", place};
    scene.aside = {{lesson.teaching}};
    LessonScreen screen(std::move(scene), {game, game.history.size(), display.keyset});
    return display.run(screen) == Flow::done;
}

bool teachByLines(Console& console, const Display& display, const PlayedGame& game,
                  const Lesson& lesson, const std::string& place) {
    console.showPage({"", concat("\nLesson ", place, ": ", lesson.title, ".\n", lesson.teaching)});
    lookAt(game, game.history.size(), [&](const Question&, const View& view) {
        if (display.presentation != Presentation::described) {
            const Frame frame = view.frame();
            display.streams.out << sketch(frame, frame.bounds)
                                << legendOfSketch(frame, frame.bounds);
        }
        display.streams.out << view.description();
    });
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
    PlayedGame played{&game, {game.name, lesson.settings, lesson.seed}};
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
        if (played.outcome) {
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
