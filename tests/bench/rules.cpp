// What the rules of thumb that the valley teaches are worth.

#include "bench/bench.hpp"
#include "core/simulate.hpp"
#include "dinos/advisor/bots.hpp"
#include "dinos/dinos.hpp"

namespace wilds::bench {
namespace {

using namespace dinos;

/// Of two squares that are equally risky, the one with the lower rank is taken.
using Rank = std::pair<int, int> (*)(const Field&, Position);

/// Hunts while that is safe. Otherwise it takes the least risk, and among equals follows its rank.
class RuleBot final : public ValleyBot {
public:
    explicit RuleBot(Rank rank) : m_rank(rank) {}

    Action choose(const Field& field) override {
        if (const std::optional<Action> hunting = huntingAction(field)) {
            return *hunting;
        }
        const PerAction safety = survivalOdds(field);
        const auto key = [&](Action action) {
            return std::pair(-safety[indexOf(action)], m_rank(field, field.squareAfter(action)));
        };
        Action best = bestOf(safety, field);
        for (const Action action : actions) {
            best = key(action) < key(best) ? action : best;
        }
        return best;
    }

private:
    Rank m_rank;
};

void measure(std::string_view name, Rank rank) {
    const Tally tally = simulate(
        {.play =
             [] { Game(classicValley.rows, classicValley.cols, classicValley.dinosaurs).play(); },
         .makeBot = [rank] { return std::make_unique<RuleBot>(rank); },
         .games = 20'000,
         .seed = 1'000'000});
    report(name, 100 * tally.winRate(), "%");
}

} // namespace

void rules() {
    measure("take the least risk", [](const Field&, Position) { return std::pair(0, 0); });
    measure("and among equals, go towards a corner",
            [](const Field& field, Position at) { return std::pair(0, field.stepsToCorner(at)); });
    measure("but first prefer the fewest dinosaurs within three steps",
            [](const Field& field, Position at) {
                return std::pair(field.countWithin(at, 3), field.stepsToCorner(at));
            });
    measure("take the least risk, and keep away from the walls",
            [](const Field& field, Position at) { return std::pair(0, -field.stepsToCorner(at)); });
}

} // namespace wilds::bench
