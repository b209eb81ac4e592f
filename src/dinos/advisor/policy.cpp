// Play by the learned network. Its estimates are a percent or two off, which is more than a shot
// gains. So it is overruled while hunting is safe, and checked by looking ahead when it is not.

#include "dinos/advisor/policy.hpp"

#include "core/Dice.hpp"
#include "core/lists.hpp"
#include "dinos/advisor/bots.hpp"
#include "dinos/learned/Network.hpp"

#include <cmath>
#include <numeric>

namespace wilds::dinos {
namespace {

/// A safe shot is given up only for a step that the network finds this much better.
constexpr double worthAStep = 0.025;

/// Actions within this share of the best are looked into, while more dinosaurs are left than this.
constexpr double closeCall = 0.04;
constexpr int fewDinosaurs = 35;

/// Samples are taken in fours. An action is dropped once it trails by more than `doubt` over the
/// square root of their number.
constexpr int mostSamples = 64;
constexpr double doubt = 0.05;

/// A shot beyond this range changes only the count, and gains about this share.
constexpr int nearShot = 3;
constexpr double farShotGain = 0.004;

/// A dinosaur this far away cannot be beside the player for another two turns.
constexpr int outOfReach = 4;

/// The network's chance with the best action. Where hunting is safe it is taken to be the best,
/// which spares the network the other eight.
double bestChance(const Field& field) {
    const std::optional<Action> hunting = huntingAction(field);
    if (!hunting) {
        return largestOf(learned::trainedNetwork().winningOdds(field));
    }
    const learned::Encoder encoder(field);
    learned::Inputs inputs;
    inputs.reserve(learned::inputCount);
    const auto chanceAfter = [&](std::optional<Position> removed) {
        learned::Network::Activity activity;
        encoder.encode({field.player, removed}, inputs);
        return static_cast<double>(learned::trainedNetwork().evaluate(inputs, activity));
    };
    const double missed = chanceAfter(std::nullopt);
    return isShot(*hunting) ? worthOfShot(missed, chanceAfter(field.target(wayOf(*hunting))))
                            : missed;
}

/// Samples the dinosaurs' next step. Every action is tried on the same samples.
class Foresight {
public:
    explicit Foresight(const Field& field) : m_field(&field), m_dice(0) {
        Seed seed = 0; // the luck comes from the position, so a hint is always the same
        field.bounds.forEach([&](Position at) {
            m_herd.insert(m_herd.end(), field.crowd[at], {at, directions});
            seed = scramble(seed + field.crowd[at]);
        });
        m_dice = Dice(seed);
    }

    /// Deals four new samples, in which each dinosaur takes each direction once.
    void shuffle() {
        for (Walker& walker : m_herd) {
            for (int last = NUMDIRS - 1; last > 0; --last) {
                std::swap(walker.ways[indexOf(last)], walker.ways[indexOf(m_dice.roll(0, last))]);
            }
        }
    }

    /// The mean chance of winning over those four.
    double chanceOf(Action action) const {
        const Position player = m_field->player;
        const double missed = chanceAfter({m_field->squareAfter(action), {}});
        if (!isShot(action)) {
            return missed;
        }
        const Position target = *m_field->target(wayOf(action));
        if (distance(player, target) > nearShot) {
            return missed * (1 + farShotGain);
        }
        return worthOfShot(missed, chanceAfter({player, target}));
    }

private:
    struct Walker {
        Position at;
        std::array<Direction, NUMDIRS> ways;
    };

    /// Only turns that the player survives are sampled. The chance of that is known exactly.
    double chanceAfter(const Aftermath& after) const {
        double sum = 0;
        for (std::size_t sample = 0; sample < NUMDIRS; ++sample) {
            sum += bestChance(moved(after, sample));
        }
        return survival(*m_field, after) * sum / NUMDIRS;
    }

    Field moved(Aftermath after, std::size_t sample) const {
        Field next{m_field->bounds, after.player, 0, {}};
        for (const Walker& walker : m_herd) {
            if (walker.at == after.removed) {
                after.removed.reset();
                continue;
            }
            Position to = after.player;
            for (std::size_t turn = 0; turn < NUMDIRS && to == after.player; ++turn) {
                to = next.bounds.step(walker.at, walker.ways[(sample + turn) % NUMDIRS]);
            }
            ++next.crowd[to];
            ++next.dinosaurs;
        }
        return next;
    }

    const Field* m_field;
    std::vector<Walker> m_herd;
    Dice m_dice;
};

/// The steps and the one shot or stand that are nearly as good as the best.
std::vector<Action> closeCalls(const Field& field, const PerAction& odds) {
    PerAction staying = odds;
    std::vector<Action> calls;
    for (const Direction way : directions) {
        staying[indexOf(stepping(way))] = -1;
        if (field.bounds.contains(beside(field.player, way))) {
            calls.push_back(stepping(way));
        }
    }
    calls.push_back(bestOf(staying, field));
    const double enough = largestOf(odds) * (1 - closeCall);
    std::erase_if(calls, [&](Action action) { return odds[indexOf(action)] <= enough; });
    return calls;
}

/// Averages the close calls' odds with what one more turn shows, and returns the best of them.
Action lookAhead(const Field& field, PerAction& odds) {
    std::vector<Action> calls = closeCalls(field, odds);
    if (calls.size() < 2) {
        return bestOf(odds, field);
    }
    const PerAction first = odds;
    const auto oddsOf = [&](Action action) { return odds[indexOf(action)]; };
    Foresight foresight(field);
    PerAction sums{};
    for (int rounds = 1; rounds * NUMDIRS <= mostSamples && calls.size() > 1; ++rounds) {
        foresight.shuffle();
        for (const Action action : calls) {
            const std::size_t i = indexOf(action);
            sums[i] += foresight.chanceOf(action);
            odds[i] = (first[i] + sums[i] / rounds) / 2;
        }
        sortBy(calls, [&](Action action) { return -oddsOf(action); });
        const double enough = oddsOf(calls[0]) * (1 - doubt / std::sqrt(rounds * NUMDIRS));
        while (rounds > 1 && oddsOf(calls.back()) < enough) {
            calls.pop_back();
        }
    }
    return calls[0];
}

/// A step towards the row or column of a dinosaur, if one can be had far from them all.
std::optional<Action> stepIntoLine(const Field& field) {
    const auto offLine = [&](Position from) {
        int least = MAXROWS + MAXCOLS;
        field.bounds.forEach([&](Position at) {
            if (field.crowd[at] > 0) {
                least = std::min({least, std::abs(at.row - from.row), std::abs(at.col - from.col)});
            }
        });
        return least;
    };
    for (const Direction way : directions) {
        const Position to = field.bounds.step(field.player, way);
        if (field.countWithin(to, outOfReach - 1) == 0 && offLine(to) < offLine(field.player)) {
            return stepping(way);
        }
    }
    return std::nullopt;
}

} // namespace

Terms termsOf(double uncalibrated, const Field& field) {
    const double logOdds = std::log(uncalibrated / (1 - uncalibrated));
    const double lead = std::max(logOdds, 0.0);
    const double area = field.bounds.area();
    const double density = std::min(field.dinosaurs / area, 0.6); // the fit goes no further
    return {logOdds, lead * lead, std::log(area), density, 1};
}

double calibrated(const Terms& terms, const Terms& weights) {
    return 1 /
           (1 + std::exp(-std::inner_product(terms.begin(), terms.end(), weights.begin(), 0.0)));
}

Appraisal estimate(const Field& field) {
    const PerAction safety = survivalOdds(field);
    PerAction odds = learned::trainedNetwork().winningOdds(field);
    Action best = bestOf(odds, field);
    const std::optional<Action> hunting = huntingAction(field);
    if (!hunting && field.dinosaurs > fewDinosaurs) {
        best = lookAhead(field, odds);
    } else if (hunting) {
        const bool betterStep = isStep(best) && safety[indexOf(best)] == 1 &&
                                odds[indexOf(best)] >= odds[indexOf(*hunting)] * (1 + worthAStep);
        if (!betterStep) {
            best = isShot(*hunting) ? *hunting : stepIntoLine(field).value_or(*hunting);
        }
    }

    const double bestSafety = safety[indexOf(best)];
    if (odds[indexOf(best)] <= 0) {
        return {best};
    }
    const double position = std::min(odds[indexOf(best)] / bestSafety, 1.0);
    const double chance = bestSafety * (position < 1 ? calibrated(termsOf(position, field)) : 1);
    Appraisal appraisal{.best = best, .uncalibrated = position};
    for (std::size_t i = 0; i < odds.size(); ++i) {
        // The network does not evaluate what is far riskier than need be. The risk alone will do.
        const bool evaluated = safety[i] >= learned::worthEvaluating * bestSafety && odds[i] > 0;
        const double share = evaluated ? odds[i] / odds[indexOf(best)] : safety[i] / bestSafety;
        appraisal.odds[i] = chance * std::min(share, 1.0);
    }
    return appraisal;
}

} // namespace wilds::dinos
