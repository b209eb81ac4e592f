#include "play/lessons.hpp"

#include "core/text.hpp"
#include "play/Tutor.hpp"

namespace wilds {
namespace {

/// The lesson's title, and only the first line of the game's status.
Snapshot forLesson(Snapshot position, const Lesson& lesson) {
    position.frame.status.resize(1);
    position.frame.outlook = {};
    position.frame.title = lesson.title;
    position.inWords = lesson.inWords.empty() ? "" : lesson.inWords + '\n';
    return position;
}

/// What hunting from a position comes to.
struct Hunt {
    Snapshot end;
    std::string account;
};

/// Nothing if it ends the game.
std::optional<Hunt> huntFrom(const PlayedGame& start, const Frame& before) {
    const GameEntry& entry = *start.entry;
    std::optional<Hunt> hunt;
    playBack(entry, start.deal, [&](std::size_t index, const Question&, const View& view) {
        if (index < start.history.size()) {
            return start.history.at(index);
        }
        const std::optional<Answer> answer = entry.huntingAnswer(view);
        if (!answer) {
            hunt = {{view.frame(), view.description()},
                    entry.huntSummary(view, before.turn, before.left) +
                        " It stopped at the first threat, so the next move is yours."};
        }
        return answer;
    });
    return hunt;
}

/// False if the player leaves. If somebody has changed the rules' numbers, the seed deals another
/// game, and a lesson that this spoils is passed over.
bool teachOne(Tutor& tutor, const Lesson& lesson, const GameEntry& game, const Fact& place) {
    const PlayedGame played = gameOf(lesson, game);
    if (played.outcome) {
        return true;
    }
    Exercise exercise = exerciseAt(played, played.history.size());
    exercise.position = forLesson(exercise.position, lesson);
    exercise.task = lesson.teaching;
    exercise.rules = concat(lesson.teaching, '\n', game.basics);
    if (lesson.isHunt) {
        const std::optional<Hunt> hunt = huntFrom(played, exercise.position.frame);
        if (!hunt) {
            return true;
        }
        exercise.form = Exercise::Form::hunt;
        exercise.respond = [](Exercise::Moves) {
            return Response{Response::Kind::wrong, "A move plays only one turn. Try hunt."};
        };
        exercise.reveal = [account = hunt->account,
                           end = forLesson(hunt->end, lesson)](Exercise::Moves) {
            return Response{Response::Kind::right, account, end};
        };
    }
    return tutor.pose(game, exercise, place);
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
    Tutor tutor(display);
    for (int number = 1; const Lesson& lesson : game.lessons) {
        if (!teachOne(tutor, lesson, game,
                      {"Lesson", concat(number++, " of ", game.lessons.size())})) {
            return false;
        }
    }
    return true;
}

} // namespace wilds
