// What the forest's assignment requires of moveDog. The amounts are the student's own, so only
// their signs are judged.

#include "forest/Facts.hpp"
#include "forest/playing.hpp"

#include <algorithm>

namespace grading {
namespace {

/// Ends the trial unless the dog can be walked.
void requireMoves() {
    if (facts().takesOtherKeys) {
        needsLook("moveDog takes other letters than u, d, l and r.");
    }
    if (facts().movesUnseen) {
        needsLook("moveDog does not take its move, or keep where the dog is, in the usual way.");
    }
    if (!facts().tracker) {
        // If it is missing or crashes, that is the better reason.
        for (const Move& move : {right, down, up}) {
            Forest::dealt().moveDog(move.letter);
        }
        fail("moveDog never moves the dog.");
    }
}

void requireReturn(const Step& step) {
    if (step.returned == Returned::nothing) {
        needsLook("moveDog returns nothing, so the round must end in some other way.");
    }
}

/// Whether that square is on the last line of ground in the move's direction, or beyond it.
bool isAtEdge(Square at, const Move& move) {
    const Square next = move.from(at);
    return move.step.row != 0
               ? (move.step.row < 0 ? next.row < style().first.row : next.row > style().last.row)
               : (move.step.col < 0 ? next.col < style().first.col : next.col > style().last.col);
}

/// The mean change in strength of those steps that took the dog there by that move.
std::optional<double> meanChange(const std::vector<Step>& steps, const Move& move) {
    double sum = 0;
    int count = 0;
    for (const Step& step : steps) {
        if (step.move.letter == move.letter && step.arrived()) {
            sum += step.after - step.before;
            ++count;
        }
    }
    return count > 0 ? std::optional(sum / count) : std::nullopt;
}

/// Rejects the first step by any move whose mean change is not as `isRight` wants it.
void expectChange(const std::vector<Step>& steps,
                  const std::function<bool(double, const Move&)>& isRight,
                  const std::string& should) {
    bool hasArrived = false;
    for (const Step& step : steps) {
        if (step.arrived() && !isRight(step.after - step.before, step.move) &&
            !isRight(meanChange(steps, step.move).value_or(0), step.move)) {
            step.reject("Its strength was then " + std::to_string(step.after) + ". " + should);
        }
        hasArrived = hasArrived || step.arrived();
    }
    if (!hasArrived) {
        steps.at(0).reject("It did not get there.");
    }
}

std::string whereItWent(const Step& step) {
    return step.to == step.from ? "It stayed where it was."
           : step.to == nowhere ? "It was then nowhere on the board."
                                : "It went to " + step.to.name() + '.';
}

/// Sends the dog one way for as long as it goes. It may break into a border, but not leave the
/// array.
void pushOn(Forest& forest, const Move& move) {
    bool wasWalking = false;
    for (int count = 0; count < 60 && forest.isInArray(forest.dogAt()); ++count) {
        if (move.from(forest.dogAt()) == forest.exitAt()) {
            return;
        }
        const Step step = takeStep(forest, move);
        const bool atEdge = isAtEdge(step.from, move);
        if (step.isOver()) {
            return;
        }
        if (atEdge && (!forest.isInArray(step.to) || (step.to != step.from && !step.arrived()))) {
            step.reject(whereItWent(step) + " It should stay on the board, where it was.");
        }
        if (atEdge && step.ended()) {
            step.reject("That ended the round. The dog should just stay where it is.");
        }
        if (wasWalking && step.ground == Ground::open && isAtEdge(move.from(step.from), move) &&
            !step.arrived()) {
            step.reject(whereItWent(step) +
                        " That square is still on the board, so it should go there.");
        }
        if (!step.arrived()) {
            return;
        }
        wasWalking = true;
    }
}

bool callsWon(const std::vector<Step>& steps) {
    return std::any_of(steps.begin(), steps.end(), [](const Step& step) { return step.hasWon; });
}

bool playGameCallsWon() {
    return callsWon(walkTo(Ground::exit, 1, {style().strength, Answer::no, {}, true}));
}

/// The first step that ended the round at the exit, with the dog alive and no call of won.
std::optional<Step> firstExitWithoutWon(const std::vector<Step>& steps) {
    for (std::size_t i = 0; i < steps.size(); ++i) {
        const Step& step = steps[i];
        // Some notice the exit one move late.
        const Step& previous = i > 0 ? steps[i - 1] : step;
        const bool isAtExit = step.ground == Ground::exit || previous.ground == Ground::exit;
        const bool hasWon = step.hasWon || previous.hasWon;
        if (step.ended() && step.after > 0 && isAtExit && !hasWon) {
            return step;
        }
    }
    return std::nullopt;
}

} // namespace

RULE("moveDog: u, d, l and r move the dog one square") {
    requireMoves();
    for (const Step& step : stepsOnto(Ground::open, 200)) {
        const Square target = step.move.from(step.from);
        if (step.to == step.from && isAtEdge(target, step.move)) {
            excuse("The dog cannot reach the last square before an edge.");
            continue;
        }
        if (!step.arrived()) {
            step.reject(whereItWent(step) + " It should have gone to " + target.name() + '.');
        }
    }
    expectNoFinding(Finding::step);
}

RULE("moveDog: a step costs strength") {
    requireMoves();
    expectChange(
        stepsOnto(Ground::open, 10), [](double change, const Move& /*move*/) { return change < 0; },
        "A step should cost some.");
}

RULE("moveDog: it returns true while the round goes on") {
    requireMoves();
    for (const Ground goal : {Ground::open, Ground::food, Ground::trap, Ground::wall}) {
        for (const Manner& manner : {Manner(), Manner{style().strength, Answer::no}, Manner{4}}) {
            for (const Step& step : walkTo(goal, 2, manner)) {
                requireReturn(step);
                // Some reset a dog that has died.
                const bool wasReset = step.before < style().strength && step.after > step.before;
                if (step.ended() && step.after > 0 && !wasReset) {
                    step.reject("It returned false, which ends the round, though the dog was alive "
                                "and not at the exit.");
                }
            }
        }
    }
}

RULE("moveDog: the dog stays at the edge of the board") {
    requireMoves();
    for (int game = 0; game < 30; ++game) {
        for (const Move& move : moves) {
            Forest forest = Forest::dealt();
            bool goesOn = forest.isInArray(forest.dogAt());
            for (int count = 0; count < game % 3 * 2 && goesOn; ++count) {
                goesOn = !takeStep(forest, right).isOver();
            }
            if (goesOn) {
                pushOn(forest, move);
            }
        }
    }
    expectNoFinding(Finding::edge);
}

RULE("moveDog: a meal gives strength, and is then gone") {
    requireMoves();
    // Some let no meal take a dog above the strength that it set out with.
    const Manner hungry{style().strength / 2};
    expectChange(
        stepsOnto(Ground::food, 20, hungry),
        [](double change, const Move& /*move*/) { return change > 0; }, "Food should add to it.");
    const std::vector<Step> steps = walkTo(Ground::food, 3, hungry);
    for (std::size_t i = 1; i < steps.size(); ++i) {
        const Step& meal = steps[i - 1];
        if (meal.ground == Ground::food && meal.arrived() && steps[i].from == meal.to &&
            steps[i].arrived() && steps[i].behind == style().food) {
            meal.reject("The food was still there once the dog had walked on.");
        }
    }
}

RULE("moveDog: a trap takes more strength than a step") {
    requireMoves();
    const std::vector<Step> plain = stepsOnto(Ground::open, 10);
    const auto hurts = [&](double change, const Move& move) {
        return change < std::min(meanChange(plain, move).value_or(0), 0.0);
    };
    expectChange(stepsOnto(Ground::trap, 20), hurts,
                 "A trap should cost more than a step on open ground.");
}

RULE("moveDog: after yes, a wall falls and costs strength") {
    requireMoves();
    const std::vector<Step> plain = stepsOnto(Ground::open, 3);
    const std::vector<Step> steps = stepsOnto(Ground::wall, 25);
    for (const Step& step : steps) {
        const auto fellAlike = [&](const Step& other) {
            return other.brokeWall() && other.met == step.met &&
                   other.move.letter == step.move.letter;
        };
        // A move that goes wrong on open ground too has failed its own rule.
        const bool walks =
            meanChange(plain, step.move) && !isAtEdge(step.move.from(step.from), step.move);
        if (std::none_of(steps.begin(), steps.end(), fellAlike)) {
            if (walks) {
                step.reject("The wall " + nameOf(step.met) + " stayed up.");
            }
            excuse("Some moves fail on open ground, so they could not be tried at a wall.");
        }
        if (step.brokeWall() && step.after >= step.before) {
            step.reject("The wall fell, but that cost no strength.");
        }
        if (step.question == "") {
            step.reject("It waited for that answer without printing any question.");
        }
    }
}

RULE("moveDog: a wall stands after no, or if the dog is too weak") {
    requireMoves();
    for (const Manner& manner : {Manner{style().strength, Answer::no}, Manner{2, Answer::yes}}) {
        for (const Step& step : stepsOnto(Ground::wall, 5, manner)) {
            if (step.brokeWall()) {
                step.reject(std::string(step.arrived() ? "The dog went through it"
                                                       : "The wall was then gone") +
                            (manner.answer == Answer::yes
                                 ? ", but a dog this weak cannot knock a wall down."
                             : step.question ? " all the same."
                                             : ", and the player was not asked."));
            }
            if (step.after > step.before && !step.ended()) {
                step.reject("The wall stood, and the dog gained strength by it.");
            }
        }
    }
    expectNoFinding(Finding::wall);
}

RULE("moveDog: it returns false at the exit") {
    requireMoves();
    if (!facts().exit) {
        excuse("The boards that are dealt have no exit.");
        return expectNoFinding(Finding::won);
    }
    const std::vector<Step> steps = walkTo(Ground::exit, 2, {style().strength, Answer::no});
    std::for_each(steps.begin(), steps.end(), requireReturn);
    const std::vector<Step> missed = missedExits(steps);
    for (const Step& step : missed) {
        const auto works = [&](const Step& other) {
            return other.ground == Ground::exit && other.move.letter == step.move.letter &&
                   other.ended();
        };
        if (step.arrived() || std::none_of(steps.begin(), steps.end(), works)) {
            step.reject(step.arrived()
                            ? "It got there, but moveDog returned true, so the round went on."
                            : whereItWent(step) + " It should reach the exit, and end the round.");
        }
    }
    if (std::none_of(steps.begin(), steps.end(), [](const Step& step) {
            return step.ground == Ground::exit || step.isOver();
        })) {
        for (const Step& step : steps) {
            if (step.ground == Ground::open && !step.arrived()) {
                step.reject(whereItWent(step) + " So it never came to the exit.");
            }
        }
        needsLook("The grader could not walk the dog to the exit with moveDog.");
    }
    const std::optional<Step> unwon = firstExitWithoutWon(steps);
    // It may be left to playGame, but only if moveDog never calls it.
    if (unwon && facts().noticesWon && (callsWon(steps) || !playGameCallsWon())) {
        unwon->reject("The round ended, but won was not called.");
    }
    expectNoFinding(Finding::won);
}

RULE("moveDog: it returns false when the dog dies") {
    requireMoves();
    // A changeStrength that takes 0 for alive has lost its own points.
    const int dead = facts().livesAtZero ? -1 : 0;
    bool hasDied = false;
    for (const int strength : {1, 2, 6}) {
        for (const auto& [goal, answer] : {std::pair(Ground::open, Answer::no),
                                           {Ground::trap, Answer::no},
                                           {Ground::wall, Answer::no},
                                           {Ground::wall, Answer::yes}}) {
            for (const Step& step : walkTo(goal, 1, {strength, answer})) {
                requireReturn(step);
                if (step.after <= dead && !step.ended()) {
                    step.reject(
                        "Its strength was then " + std::to_string(step.after) +
                        ", but moveDog returned true. The game would go on with a dead dog.");
                }
                if (step.after <= 0 && !step.ended()) {
                    excuse("changeStrength treats a dog with a strength of 0 as alive.");
                }
                hasDied = hasDied || step.endedRightly();
            }
        }
    }
    if (!hasDied) {
        fail("A dog with a strength of 1 never died, on open ground or in a trap.");
    }
}

} // namespace grading
