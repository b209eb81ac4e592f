// What a puzzle shows and says.

#include "core/lists.hpp"
#include "core/text.hpp"
#include "dinos/Player.hpp"
#include "dinos/Valley.hpp"
#include "dinos/ValleyView.hpp"
#include "dinos/advisor/marks.hpp"
#include "dinos/advisor/policy.hpp"
#include "dinos/odds.hpp"
#include "dinos/puzzles/proof.hpp"
#include "dinos/puzzles/puzzles.hpp"
#include "dinos/questions.hpp"

#include <utility>

namespace wilds::dinos {
namespace {

/// Enter leads from one puzzle to the next, so here it must not stand still and spend a first try.
constexpr Question puzzleQuestion{
    .prompt = "Move (u/d/l/r/su/sd/sl/sr, hint or q): ",
    .choices = moveChoices,
    .accepted = "Type u, d, l or r to step, su, sd, sl or sr to shoot, hint to give up, or q.",
    .style = Question::Style::line};

struct Wording {
    const char* title;
    const char* task;
    const char* teaching;
};

/// In the order of PuzzleKind.
constexpr auto wordings = std::to_array<Wording>(
    {{"The only safe move", "Find the one move with no risk.",
      "A square is safe if no dinosaur is beside it. One that is on it has to leave, unless it is "
      "next to a wall."},
     {"The least risk", "No move is safe. Find the one with the least risk.",
      "A dinosaur beside your square gets you 1 time in 4. So does one on it, for each wall there. "
      "A shot may remove one first."},
     {"Keep a way out",
      "Find the safe step after which you still have a safe move, whatever they do.",
      "More than one step is safe now. Only the dinosaurs within three steps of a square can "
      "corner you there."}});

Snapshot snapshotOf(const Field& field, const std::string& title) {
    Valley valley(field.bounds.rows(), field.bounds.cols());
    valley.addPlayer(field.player.row, field.player.col);
    field.bounds.forEach([&](Position at) {
        for (int i = 0; i < field.crowd[at]; ++i) {
            valley.addDinosaur(at.row, at.col);
        }
    });
    if (field.crowd[field.player] > 0) {
        valley.player()->setDead();
    }
    const ValleyView view(valley, {});
    Snapshot snapshot{view.frame(), view.description()};
    snapshot.frame.title = title;
    snapshot.frame.status.clear();
    snapshot.frame.outlook = {};
    snapshot.frame.result.reset();
    return snapshot;
}

/// The move had a risk, and the dinosaurs make the most of it.
Riddle::Attempt caught(const Field& field, Action action, const std::string& title, Dice& dice) {
    Field after = afterReply(field, action, dice);
    while (after.crowd[after.player] == 0) {
        after = afterReply(field, action, dice);
    }
    Snapshot snapshot = snapshotOf(after, title);
    snapshot.description = "A dinosaur lands on you.\n";
    const bool blocked = isStep(action) && after.player == field.player;
    return {false,
            concat("Not that. You ", inThePast(action), blocked ? " into the wall" : "",
                   ", and are caught ", roughPercent(1 - survivalOdds(field)[indexOf(action)]),
                   " of the time."),
            snapshot};
}

/// The step was safe, but may leave no safe move.
Riddle::Attempt cornered(const Field& field, Action step, const std::string& title, Dice& dice) {
    Field after = afterReply(field, step, dice);
    while (!safeActions(after).empty()) {
        after = afterReply(field, step, dice);
    }
    Snapshot snapshot = snapshotOf(after, title);
    snapshot.frame = marked(snapshot.frame, riskMarks(after, survivalOdds(after)));
    return {false,
            concat("Not that. You ", inThePast(step), ", and are cornered ",
                   roughPercent(prospectAfter(field, step).cornered),
                   " of the time. After this reply, every move has a risk."),
            snapshot};
}

std::string reasonFor(const Find& find) {
    const Field& field = find.field;
    if (find.kind == PuzzleKind::onlySafeMove) {
        return gistOf(find.answer, field);
    }
    if (find.kind == PuzzleKind::leastRisk) {
        PerAction safety = survivalOdds(field);
        const double best = std::exchange(safety[indexOf(find.answer)], 0);
        return concat("It is ", riskInWords(1 - best), ", and the next best is ",
                      roughPercent(1 - largestOf(safety)), '.');
    }
    const std::optional<Action> escape = prospectAfter(field, find.answer).escape;
    return escape ? concat("From there a step ", nameOf(wayOf(*escape)),
                           " will be safe, however they move.")
                  : "There they cannot threaten every square at once.";
}

Riddle riddleOf(const Find& find, const std::string& title, const std::string& task, Dice& dice) {
    const Field& field = find.field;
    Riddle riddle{snapshotOf(field, title), &puzzleQuestion, task};
    if (find.kind == PuzzleKind::wayOut) {
        riddle.position.inWords =
            dinosaursAway(field, corneringRange) + dinosaursAway(field, corneringRange + 1);
    }
    riddle.explanation = asAdvice(find.answer) + ' ' + reasonFor(find);
    riddle.marks = marksFor(find.answer, field, riddle.position.frame);
    const std::vector<Action> safe = safeActions(field);
    for (const Action action : actions) {
        if (action == find.answer) {
            riddle.attempts.push_back({true, "Yes! " + riddle.explanation});
        } else if (contains(safe, action)) {
            riddle.attempts.push_back(cornered(field, action, title, dice));
        } else {
            riddle.attempts.push_back(caught(field, action, title, dice));
        }
    }
    return riddle;
}

} // namespace

Puzzle dealPuzzle(Seed seed, int level) {
    const Find find = findPuzzle(seed, level);
    const Wording& wording = wordings[indexOf(find.kind)];
    Dice dice(seed);
    Puzzle puzzle{wording.teaching, {riddleOf(find, wording.title, wording.task, dice)}};
    if (find.reply) {
        const Find wayOut{PuzzleKind::onlySafeMove, *find.reply, safeActions(*find.reply)[0]};
        puzzle.riddles.push_back(riddleOf(wayOut, wording.title,
                                          "This is their most awkward reply. Now find the way out.",
                                          dice));
    }
    return puzzle;
}

} // namespace wilds::dinos
