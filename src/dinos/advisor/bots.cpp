#include "dinos/advisor/bots.hpp"

#include "core/lists.hpp"
#include "dinos/ValleyView.hpp"

namespace wilds::dinos {
namespace {

/// Of the shots that are worth `enough`, the one at the nearest dinosaur.
std::optional<Action> nearestShot(const Field& field, const PerAction& values, double enough) {
    std::optional<Action> shot;
    int nearest = MAXROWS + MAXCOLS;
    for (const Direction way : directions) {
        const auto at = field.target(way);
        if (at && values[indexOf(shooting(way))] >= enough &&
            distance(field.player, *at) < nearest) {
            nearest = distance(field.player, *at);
            shot = shooting(way);
        }
    }
    return shot;
}

} // namespace

Field fieldOf(const View& view) {
    return dynamic_cast<const ValleyView&>(view).field();
}

Action bestOf(const PerAction& values, const Field& field) {
    constexpr double rounding = 1e-9;
    const double enough = largestOf(values) * (1 - rounding);
    std::optional<Action> best = nearestShot(field, values, enough);
    if (best) {
        return *best;
    }
    for (const Action action :
         {Action::stand, Action::up, Action::down, Action::left, Action::right}) {
        if (values[indexOf(action)] >= enough) {
            if (field.hasShotFrom(field.squareAfter(action))) {
                return action;
            }
            best = best.value_or(action);
        }
    }
    return best.value_or(Action::stand);
}

std::optional<Action> huntingAction(const Field& field) {
    if (field.dinosaurs == 0 || riskOfStaying(field) > 0) {
        return std::nullopt;
    }
    return nearestShot(field, {}, 0).value_or(Action::stand);
}

Action CarefulBot::choose(const Field& field) {
    return bestOf(survivalOdds(field), field);
}

} // namespace wilds::dinos
