// A reason says only what can be seen on the board, and only where it is so.

#include "core/lists.hpp"
#include "core/text.hpp"
#include "dinos/ValleyView.hpp"
#include "dinos/advisor/bots.hpp"
#include "dinos/advisor/policy.hpp"

namespace wilds::dinos {
namespace {

/// A dinosaur this near may be beside the player within two turns.
constexpr int nearby = 3;

/// Such as "1 above and 2 on the left". Empty if there is none.
std::string besideSquare(const Field& field, Position square) {
    std::vector<std::string> groups;
    for (const Direction way : directions) {
        const Position at = field.bounds.step(square, way);
        if (at != square && field.crowd[at] > 0) {
            groups.push_back(concat(field.crowd[at], ' ', sideOf(square, at)));
        }
    }
    return listed(groups, "and");
}

/// What makes the rival square worse to stand on, beyond this turn's risk.
struct Drawback {
    std::string what; ///< empty if nothing shows
    int ours = 0;     ///< the same figure for the better square
};

/// It names only the crowd and the corner, since those are rules that win.
Drawback drawback(const Field& field, Position square, Position rival) {
    const auto crowdWithin = [&](int range) -> Drawback {
        const int ours = field.countWithin(square, range);
        const int theirs = field.countWithin(rival, range);
        return {ours < theirs ? concat(counted(theirs, "dinosaur"), " within ", range, " steps")
                              : "",
                ours};
    };
    const int ours = field.stepsToCorner(square);
    const int theirs = field.stepsToCorner(rival);
    const Drawback corner{ours < theirs ? "you " + counted(theirs, "step") + " from a corner" : "",
                          ours};
    for (const Drawback& one :
         {crowdWithin(nearby), crowdWithin(nearby - 1), corner, crowdWithin(nearby + 1)}) {
        if (!one.what.empty()) {
            return one;
        }
    }
    return {};
}

/// Against the best of the actions that end on another square, and are at least as safe.
std::string comparison(const Appraisal& appraisal, const Field& field,
                       std::span<const Action> others) {
    const PerAction safety = survivalOdds(field);
    const double ours = safety[indexOf(appraisal.best)];
    const Position square = field.squareAfter(appraisal.best);
    std::optional<Action> rival;
    for (const Action action : others) {
        if (field.squareAfter(action) != square && safety[indexOf(action)] >= ours &&
            (!rival || safety[indexOf(action)] > safety[indexOf(*rival)])) {
            rival = action;
        }
    }
    if (!rival) {
        return ours < 1 && others.size() == actions.size() ? " Every other square is riskier." : "";
    }
    const bool safer = safety[indexOf(*rival)] > ours;
    const bool steps = field.squareAfter(*rival) != field.player;
    const std::string lead =
        concat(steps ? concat(" Stepping ", nameOf(wayOf(*rival))) : " Staying",
               safer ? " is safer" : " is as safe", " this turn, but ");
    const Drawback cause = drawback(field, square, field.squareAfter(*rival));
    if (!cause.what.empty()) {
        return concat(lead, "leaves ", cause.what, ", against ", cause.ours, '.');
    }
    if (!safer && others.size() > 1) {
        return "";
    }
    return lead + (isShot(appraisal.best) ? "gives up this shot." : "is worse in the turns after.");
}

std::string reasonForStep(const Appraisal& appraisal, const Field& field) {
    const Position square = field.squareAfter(appraisal.best);
    const std::string there = besideSquare(field, square);
    if (field.countWithin(square, nearby) == 0 && huntingAction(field) == Action::stand) {
        return "Nothing is in line, and nothing is near. Walking to a dinosaur's row or column is "
               "quicker than waiting.";
    }
    std::string text;
    if (huntingAction(field) == Action::stand) {
        text = field.hasShotFrom(square)
                   ? "Nothing is in line from here, but from there a dinosaur is. "
                   : "Nothing is in line to shoot. ";
    }
    text += there.empty() ? "No dinosaur is beside that square."
                          : "Beside that square: " + there + ", " +
                                riskInWords(1 - survival(field, {square, {}})) + '.';
    if (field.crowd[square] > 0 && there.empty()) {
        text += survival(field, {square, {}}) == 1 ? " Whatever is on it has to leave."
                                                   : " But a wall may keep one on it.";
    }
    return text;
}

std::string reasonForStaying(const Appraisal& appraisal, const Field& field) {
    const bool shot = isShot(appraisal.best);
    if (riskOfStaying(field) == 0) {
        const int closing = field.countWithin(field.player, 2);
        const std::string next = closing == 0
                                     ? " None is even two steps away."
                                     : concat(" Next turn may differ: ", closing,
                                              closing == 1 ? " is" : " are", " two steps away.");
        return concat("No dinosaur is beside you, so ",
                      shot ? "the shot is free." : "you can wait for one to wander into line.",
                      next);
    }
    const double risk = 1 - survivalOdds(field)[indexOf(appraisal.best)];
    const bool hitHelps = shot && risk < riskOfStaying(field);
    return concat(hitHelps ? "A hit removes one before it moves, which leaves " : "That is ",
                  riskInWords(risk), '.');
}

} // namespace

std::string threatsIn(const Field& field) {
    const std::string here = besideSquare(field, field.player);
    return here.empty() ? "" : "Beside you: " + here + ". ";
}

std::string drawbackOf(Action taken, Action best, const Field& field) {
    return drawback(field, field.squareAfter(best), field.squareAfter(taken)).what;
}

std::string gistOf(Action best, const Field& field) {
    const PerAction safety = survivalOdds(field);
    const double ours = safety[indexOf(best)];
    if (ours < 1) {
        const bool safest = ours + 1e-9 >= largestOf(safety);
        return "It is " + riskInWords(1 - ours) +
               (safest ? ", and nothing is safer." : ", but better for the turns after.");
    }
    if (!isStep(best)) {
        return isShot(best) ? "No dinosaur is beside you, so the shot is free."
                            : "No dinosaur is beside you, so you can wait.";
    }
    return field.crowd[field.squareAfter(best)] > 0
               ? "Whatever is on that square has to leave, and none is beside it."
               : "No dinosaur is beside that square.";
}

std::string reasonFor(const Appraisal& appraisal, const Field& field,
                      std::span<const Action> others) {
    const Direction way = wayOf(appraisal.best);
    // A quiet turn's hint needs no rival.
    const bool quiet = !isStep(appraisal.best) && riskOfStaying(field) == 0 && others.size() > 1;
    const std::string compared = quiet ? "" : comparison(appraisal, field, others);
    if (isStep(appraisal.best)) {
        return asAdvice(appraisal.best) + ' ' + reasonForStep(appraisal, field) + compared;
    }
    std::string lead = "Stand still. ";
    if (isShot(appraisal.best)) {
        const int range = distance(field.player, *field.target(way));
        lead = concat("Shoot ", nameOf(way), ", at the dinosaur ",
                      range == 1 ? "beside you. " : concat(range, " squares away. "));
    }
    return lead + reasonForStaying(appraisal, field) + compared;
}

} // namespace wilds::dinos
