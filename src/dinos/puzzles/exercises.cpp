// What a puzzle in the valley says.

#include "core/lists.hpp"
#include "core/text.hpp"
#include "dinos/ValleyView.hpp"
#include "dinos/advisor/marks.hpp"
#include "dinos/advisor/policy.hpp"
#include "dinos/puzzles/puzzles.hpp"
#include "dinos/puzzles/snapshots.hpp"
#include "dinos/questions.hpp"

#include <cmath>

namespace wilds::dinos {
namespace {

/// Enter leads from one puzzle to the next, so here it must not stand still and spend a first try.
constexpr Question puzzleQuestion{
    .prompt = "Move (u/d/l/r/su/sd/sl/sr/stand, hint or q): ",
    .choices = moveChoices,
    .accepted =
        "Type u, d, l or r to step, su, sd, sl or sr to shoot, stand, hint to give up, or q.",
    .style = Question::Style::line};

struct Wording {
    const char* title;
    const char* task;
    const char* teaching;
};

/// In the order of Find::Goal. They are the same whatever the idea, which they would give away.
constexpr auto wordings = std::to_array<Wording>(
    {{"The only safe move", "Find the one move with no risk.",
      "A square is safe if no dinosaur is beside it. One that is on it has to leave, unless it is "
      "next to a wall."},
     {"The least risk", "No move is safe. Find the one with the least risk.",
      "Each dinosaur beside your square gets you 1 time in 4. One on your square stays if it walks "
      "into a wall. A shot may remove one first."},
     {"Keep a way out",
      "Find the safe move after which you still have a safe move, whatever they do.",
      "Staying may be safe too. Think where each dinosaur can be after one step, and not where it "
      "is."}});

/// A stride that goes nowhere for each dinosaur that threatens the square, to light it as it
/// stands.
std::vector<Stride> threatsTo(Position square, const Field& field) {
    std::vector<Stride> threats;
    for (const Position at : herdWithin(withPlayerOn(square, field), 1)) {
        if (threatens(at, square, field.bounds)) {
            threats.push_back({at, at});
        }
    }
    return threats;
}

/// Such as "from 2 up and 1 left, one steps down". The way is counted from the player.
std::string inWords(const Stride& stride, Position player) {
    const std::optional<Direction> way = stepBetween(stride.from, stride.to);
    return concat("from ", stride.from == player ? "your square" : wayBetween(player, stride.from),
                  ", one ", way ? concat("steps ", nameOf(*way)) : "walks into the wall and stays");
}

/// The move had a risk, and one of those that threaten its square takes it.
Response caught(const Field& field, Action move, const Frame& board) {
    const Position square = field.squareAfter(move);
    std::vector<Stride> threats = threatsTo(square, field);
    const bool wallTells = anyOf(threats, [&](const Stride& one) { return one.from == square; });
    threats.front().to = square;
    const Snapshot sequel{afterStrides(board, withPlayerOn(square, field), threats),
                          capitalized(inWords(threats.front(), square)) + ".\n"};
    const bool blocked = isStep(move) && square == field.player;
    return {Response::Kind::wrong,
            concat("Not that. You ", inThePast(move), blocked ? " into the wall" : "",
                   blocked || isShot(move) ? ", so you stayed on your square" : "", ". ",
                   counted(std::ssize(threats), "dinosaur"),
                   " can get you there, and you are caught ",
                   roughPercent(1 - survivalOdds(field)[indexOf(move)]), " of the time.",
                   wallTells ? " The wall may keep one on your square." : ""),
            sequel};
}

/// The move was safe, but may leave no safe move.
Response cornered(const Field& field, Action move, const Frame& board) {
    const PerAction chances = expectation(field, [&](const Aftermath& after) {
        Field left = withPlayerOn(after.player, field);
        if (after.removed) {
            --left.crowd[*after.removed];
        }
        return chanceOfBeingCornered(left);
    });
    const Position square = field.squareAfter(move);
    const std::vector<Stride> strides = corneringStrides(withPlayerOn(square, field));
    const auto steps = mapped(strides, [&](const Stride& one) { return inWords(one, square); });
    const Snapshot sequel{afterStrides(board, withPlayerOn(square, field), strides),
                          capitalized(joined(steps, "; ")) + ".\n"};
    const bool wallTells = anyOf(strides, [](const Stride& one) { return one.from == one.to; });
    return {Response::Kind::wrong,
            concat("Not that. You ", inThePast(move), ", and are cornered ",
                   roughPercent(chances[indexOf(move)]),
                   " of the time. If the threats move as shown, every move has a risk.",
                   wallTells ? " One of them walks into the wall, and stays." : ""),
            sequel};
}

/// An answer's reason, and the board that shows it.
struct Explanation {
    std::string reason;
    Frame board;
};

/// The safest move to each square that the player can be on, with the answer's square first.
std::vector<Action> rivalsOf(const Find& find, const PerAction& safety) {
    const auto riskOf = [&](Action move) { return 1 - safety[indexOf(move)]; };
    std::vector<Action> moves{find.answers[0]};
    for (const Position square : without(squaresAround(find.field), {find.square()})) {
        moves.push_back(leastBy(movesTo(square, find.field), riskOf));
    }
    return moves;
}

/// Each square's risk is on the board. It is in words too, for a board with small squares.
Explanation withRisks(const std::string& reason, const Find& find, Frame board) {
    const PerAction safety = survivalOdds(find.field);
    std::vector<std::string> others;
    for (const Action move : rivalsOf(find, safety)) {
        const double risk = 1 - safety[indexOf(move)];
        const int points = static_cast<int>(std::lround(100 * risk));
        board.figures.push_back({find.field.squareAfter(move), points});
        const std::string_view staying = isShot(move) ? "the best shot" : "staying";
        others.push_back(concat(isStep(move) ? nameOf(wayOf(move)) : staying, ' ', points, '%'));
    }
    others.erase(others.begin());
    return {concat(reason, " The other risks: ", joined(others, ", "), '.'), board};
}

Explanation ofSafeMove(const Find& find, const Frame& board) {
    const bool stays = find.square() == find.field.player;
    return withRisks(stays ? "No dinosaur is beside you." : gistOf(find.answers[0], find.field),
                     find, board);
}

Explanation ofLeastRisk(const Find& find, const Frame& board) {
    const Action best = find.answers[0];
    const std::vector<Stride> threats = threatsTo(find.square(), find.field);
    return withRisks(concat(counted(std::ssize(threats), "dinosaur"), " can get you ",
                            isShot(best) ? "here, but a hit removes one first" : "there",
                            ". That is ", riskInWords(1 - survivalOdds(find.field)[indexOf(best)]),
                            '.'),
                     find, board);
}

Explanation ofWayOut(const Find& find, const Frame& board) {
    const Position escape = find.wayOut;
    const bool looksCrowded = find.field.countWithin(escape, 1) > 0;
    return {concat("Next turn the square ", wayBetween(find.field.player, escape),
                   " will be safe, since no dinosaur is two steps from it.",
                   looksCrowded ? " Any that is beside it now has to move on." : ""),
            marked(board, ringAround(escape, board.bounds))};
}

Explanation explanationOf(const Find& find, const Frame& board) {
    if (find.goal == Find::Goal::safeMove) {
        return ofSafeMove(find, board);
    }
    return find.goal == Find::Goal::leastRisk ? ofLeastRisk(find, board) : ofWayOut(find, board);
}

Response solved(std::string_view lead, Action move, const Find& find, const Frame& board,
                const Explanation& why) {
    const bool isAimed = find.goal == Find::Goal::leastRisk; // any other shot is only a way to stay
    const Action shown = isAimed ? move : find.answers[0];
    return {Response::Kind::right, concat(lead, asAdvice(move), ' ', why.reason),
            Snapshot{marked(why.board, marksFor(shown, find.field, board)), ""}};
}

Exercise exerciseOf(const Find& find, const Snapshot& position, const std::string& task,
                    const Explanation& why) {
    const auto respond = [find, board = position.frame, why](Exercise::Moves moves) {
        const Action move = actions[indexOf(moves.back())];
        if (contains(find.answers, move)) {
            return solved("Yes! ", move, find, board, why);
        }
        const bool isSafe = survivalOdds(find.field)[indexOf(move)] == 1;
        return isSafe ? cornered(find.field, move, board) : caught(find.field, move, board);
    };
    const auto reveal = [find, board = position.frame, why](Exercise::Moves) {
        return solved("The answer: ", find.answers[0], find, board, why);
    };
    return {position, &puzzleQuestion, task, respond, reveal};
}

} // namespace

Puzzle puzzleOf(const Find& find) {
    const Wording& wording = wordings[indexOf(find.goal)];
    Snapshot position = snapshotOf(find.field, wording.title);
    if (find.goal == Find::Goal::wayOut) {
        position.inWords = dinosaursAway(find.field, corneringRange) +
                           dinosaursAway(find.field, corneringRange + 1);
    }
    Exercise exercise =
        exerciseOf(find, position, wording.task, explanationOf(find, position.frame));
    exercise.rules = concat(wording.task, ' ', wording.teaching, '\n', rulesOfATurn());
    return {wording.teaching, exercise};
}

} // namespace wilds::dinos
