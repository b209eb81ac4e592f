#include "dinos/puzzles/proof.hpp"

#include "core/lists.hpp"
#include "dinos/odds.hpp"

#include <map>

namespace wilds::dinos {
namespace {

/// Some of the squares around the player, with a bit for each.
using Threats = unsigned;

/// The chance of each such set.
using ThreatOdds = std::array<double, 1U << (1 + directions.size())>;

Threats allOf(const Squares& around) {
    return (1U << around.size()) - 1;
}

Threats threatsFrom(Position dinosaur, const Squares& around, Bounds bounds) {
    Threats threats = 0;
    for (std::size_t i = 0; i < around.size(); ++i) {
        threats |= threatens(dinosaur, around[i], bounds) ? 1U << i : 0;
    }
    return threats;
}

/// Once one more dinosaur has stepped, from that square. Replies that threaten the same squares are
/// merged, so all of them are covered without being listed.
ThreatOdds withStepFrom(Position square, const ThreatOdds& odds, const Squares& around,
                        Bounds bounds) {
    ThreatOdds after{};
    for (const Direction way : directions) {
        const Threats added = threatsFrom(bounds.step(square, way), around, bounds);
        for (Threats threats = 0; threats < odds.size(); ++threats) {
            after[threats | added] += odds[threats] / directions.size();
        }
    }
    return after;
}

} // namespace

Squares squaresAround(const Field& field) {
    Squares around{field.player};
    for (const Direction way : directions) {
        if (const Position at = beside(field.player, way); field.bounds.contains(at)) {
            around.push_back(at);
        }
    }
    return around;
}

std::vector<Action> movesTo(Position square, const Field& field) {
    std::vector<Action> moves(actions.rbegin(), actions.rend());
    std::erase_if(moves, [&](Action move) { return field.squareAfter(move) != square; });
    return moves;
}

Squares safeSquares(const Field& field) {
    Squares safe = squaresAround(field);
    std::erase_if(safe, [&](Position at) { return survival(field, {at, {}}) < 1; });
    return safe;
}

Squares herdWithin(const Field& field, int steps) {
    Squares herd;
    field.bounds.forEach([&](Position at) {
        if (field.crowd[at] > 0 && distance(at, field.player) <= steps) {
            herd.insert(herd.end(), field.crowd[at], at);
        }
    });
    return herd;
}

bool threatens(Position dinosaur, Position square, Bounds bounds) {
    return distance(dinosaur, square) <= 1 &&
           anyOf(directions, [&](Direction way) { return bounds.step(dinosaur, way) == square; });
}

bool mayThreaten(Position dinosaur, Position square, Bounds bounds) {
    return anyOf(directions, [&](Direction way) {
        return threatens(bounds.step(dinosaur, way), square, bounds);
    });
}

double chanceOfBeingCornered(const Field& field) {
    const Squares around = squaresAround(field);
    ThreatOdds odds{1};
    for (const Position dinosaur : herdWithin(field, corneringRange)) {
        odds = withStepFrom(dinosaur, odds, around, field.bounds);
    }
    return odds[allOf(around)];
}

Squares sureSquares(const Field& field) {
    const Squares herd = herdWithin(field, corneringRange);
    Squares sure = squaresAround(field);
    std::erase_if(sure, [&](Position square) {
        return anyOf(herd, [&](Position at) { return mayThreaten(at, square, field.bounds); });
    });
    return sure;
}

std::vector<Stride> corneringStrides(const Field& field) {
    const Squares around = squaresAround(field);
    std::map<Threats, std::vector<Stride>> fewest{{0, {}}};
    for (const Position from : herdWithin(field, corneringRange)) {
        const auto before = fewest; // this dinosaur takes only one step
        for (const Direction way : directions) {
            const Position to = field.bounds.step(from, way);
            const Threats added = threatsFrom(to, around, field.bounds);
            for (auto [threats, strides] : before) {
                strides.push_back({from, to});
                const Threats after = threats | added;
                if (!fewest.contains(after) || strides.size() < fewest[after].size()) {
                    fewest[after] = strides;
                }
            }
        }
    }
    return fewest[allOf(around)];
}

} // namespace wilds::dinos
