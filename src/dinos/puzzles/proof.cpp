#include "dinos/puzzles/proof.hpp"

#include "dinos/odds.hpp"

#include <bitset>
#include <map>

namespace wilds::dinos {
namespace {

/// A shot may miss, so it is safe only where standing is.
constexpr std::array escapes{Action::stand, Action::up, Action::down, Action::left, Action::right};

/// One bit for each of the escapes that has a risk.
using Threats = std::bitset<escapes.size()>;

Threats threatsFrom(Position dinosaur, const Field& field) {
    Field alone{field.bounds, field.player, 1, {}};
    alone.crowd[dinosaur] = 1;
    Threats threats;
    for (std::size_t i = 0; i < escapes.size(); ++i) {
        threats[i] = survival(alone, {alone.squareAfter(escapes[i]), {}}) < 1;
    }
    return threats;
}

/// The chance of each set of threats, by its bits as a number.
using ThreatOdds = std::map<unsigned long, double>;

/// Once one more dinosaur has stepped, from that square. Replies that threaten the same escapes are
/// merged, so all of them are covered without being listed.
ThreatOdds withStepFrom(Position square, const ThreatOdds& odds, const Field& field) {
    ThreatOdds after;
    for (const Direction way : directions) {
        const Threats added = threatsFrom(field.bounds.step(square, way), field);
        for (const auto& [threats, chance] : odds) {
            after[threats | added.to_ulong()] += chance / directions.size();
        }
    }
    return after;
}

} // namespace

std::vector<Action> safeActions(const Field& field) {
    const PerAction safety = survivalOdds(field);
    std::vector<Action> safe(actions.begin(), actions.end());
    std::erase_if(safe, [&](Action action) { return safety[indexOf(action)] < 1; });
    return safe;
}

Prospect prospectAfter(Field field, Action step) {
    field.player = field.squareAfter(step);
    ThreatOdds odds{{0, 1}};
    field.bounds.forEach([&](Position at) {
        for (int i = 0; i < field.crowd[at] && distance(at, field.player) <= corneringRange; ++i) {
            odds = withStepFrom(at, odds, field);
        }
    });
    Prospect prospect{0, {}};
    Threats possible;
    for (const auto& [threats, chance] : odds) {
        possible |= threats;
        prospect.cornered += Threats(threats).all() ? chance : 0;
    }
    for (std::size_t i = 0; i < escapes.size() && !prospect.escape; ++i) {
        prospect.escape = possible[i] ? std::nullopt : std::optional(escapes[i]);
    }
    return prospect;
}

Field afterReply(const Field& field, Action action, Dice& dice) {
    Field after{field.bounds, field.squareAfter(action), field.dinosaurs, {}};
    field.bounds.forEach([&](Position at) {
        for (int i = 0; i < field.crowd[at]; ++i) {
            ++after.crowd[field.bounds.step(at, directions[indexOf(dice.roll(0, NUMDIRS - 1))])];
        }
    });
    return after;
}

} // namespace wilds::dinos
