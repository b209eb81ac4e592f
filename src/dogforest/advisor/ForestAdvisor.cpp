#include "dogforest/advisor/ForestAdvisor.hpp"

#include "core/text.hpp"
#include "dogforest/advisor/Plan.hpp"
#include "dogforest/advisor/bots.hpp"

#include <cmath>

namespace wilds::dogforest {
namespace {

/// What an answer leads to.
struct Prospect {
    Plan plan;
    double chance = 0; ///< of winning
    double risk = 0;   ///< of dying at once
};

Prospect staying(Sight sight, int cost) {
    sight.strength -= cost;
    const Plan plan = planFor(sight);
    return {plan, chanceWith(plan.odds, sight.strength), 0};
}

Prospect entering(const Sight& sight, Position to) {
    const Square square = sight.forest.squares[to];
    if (isBlocked(sight, to)) {
        return staying(sight, 0);
    }
    if (square == Square::exit) {
        return {{}, 1, 0};
    }
    Sight next = sight;
    next.dog = to;
    next.forest.tread(to);
    next.strength += changeOnEntering(square, [] { return static_cast<int>(meanAmount); });
    Prospect prospect{planFor(next)};
    prospect.plan.route.insert(prospect.plan.route.begin(), to);

    const auto weigh = [&](Square met, double chance) {
        for (int amount = leastAmount; amount <= mostAmount; ++amount) {
            const int strength = sight.strength + changeOnEntering(met, [=] { return amount; });
            prospect.chance += chance / amountCount * chanceWith(prospect.plan.odds, strength);
            prospect.risk += strength <= 0 ? chance / amountCount : 0;
        }
    };
    const double trap = isSuspect(sight, to) ? trapChance(sight) : 0;
    weigh(square, 1 - trap);
    weigh(Square::trap, trap);
    return prospect;
}

Prospect prospectOf(const Sight& sight, Answer answer) {
    if (sight.wall) {
        return answer == yes ? entering(sight, *sight.wall) : staying(sight, hesitationCost);
    }
    return entering(sight, forestBounds.step(sight.dog, directions[indexOf(answer)]));
}

struct Decision {
    Answer answer;
    Prospect prospect;
};

Decision decide(const Sight& sight) {
    const Prospect planned = staying(sight, 0);
    const Direction way = stepAlong(planned.plan.route, sight);
    if (!sight.wall) {
        return {answerFor(way), planned};
    }
    if (beside(sight.dog, way) == sight.wall) {
        return {yes, planned};
    }
    const Prospect through = prospectOf(sight, yes);
    const Prospect around = prospectOf(sight, no);
    return through.chance >= around.chance ? Decision{yes, through} : Decision{no, around};
}

std::string reasonFor(const Sight& sight, const Decision& decision) {
    const Position stop = decision.prospect.plan.stops.front();
    std::string text;
    if (sight.wall) {
        text = decision.answer == yes ? "Going through is worth it. " : "Going round is better. ";
    }
    return text + (stop == sight.forest.exit ? "Head for the exit, " : "Head for the food ") +
           wayBetween(sight.dog, stop) + '.';
}

std::string inWords(const Sight& sight, const Plan& plan) {
    std::vector<std::string> stretches;
    Position start = sight.dog;
    for (std::size_t i = 0; i < plan.route.size(); ++i) {
        const Position at = plan.route[i];
        const Position next = i + 1 < plan.route.size() ? plan.route[i + 1] : start;
        const bool straight = (next.row == start.row || next.col == start.col) &&
                              distance(start, next) > distance(start, at);
        const bool meal = sight.forest.squares[at] == Square::food;
        if (!straight || meal) {
            stretches.push_back(wayBetween(start, at) + (meal ? " to food" : ""));
            start = at;
        }
    }
    return "Route: " + joined(stretches, ", ") + " to the exit.";
}

} // namespace

Answer ForestAdvisor::answer(const Question& /*question*/, const View& view) {
    return decide(sightOf(view)).answer;
}

Advice ForestAdvisor::advise(const Question& /*question*/, const View& view) {
    const Sight& sight = sightOf(view);
    const Decision decision = decide(sight);
    const Plan& plan = decision.prospect.plan;

    Advice advice;
    advice.answer = decision.answer;
    advice.reason = reasonFor(sight, decision);
    advice.details = {plan.arrival >= 1 ? "Expect to arrive with strength " +
                                              std::to_string(std::lround(plan.arrival)) + '.'
                                        : "Only luck will bring it there with any strength."};
    for (const Position at : plan.route) {
        if (const char symbol = sight.symbolAt(at); symbol == ' ') {
            advice.marks.push_back({at, {'+', Role::path}});
        } else if (isWall(sight.forest.squares[at])) {
            advice.marks.push_back({at, {'%', Role::breach}});
        }
    }
    advice.marksMeaning = "+ is the route, shaded (%) at a wall";
    advice.marksInWords = inWords(sight, plan);
    return advice;
}

Verdict ForestAdvisor::judge(const Question& question, const View& view, Answer given) {
    const Sight& sight = sightOf(view);
    const Decision best = decide(sight);
    const Prospect taken = prospectOf(sight, given);
    const double most = best.answer == given ? taken.chance : best.prospect.chance;
    const auto about = [](double chance) {
        return "about " + std::to_string(std::lround(100 * chance)) + '%';
    };

    Verdict verdict;
    // In points, not as a share: a last error in a nearly lost round is not the one that mattered.
    verdict.regret = std::max(most - taken.chance, 0.0);
    verdict.risk = taken.risk;
    verdict.level = sight.strength;
    verdict.text = "With strength " + std::to_string(sight.strength) + " you chose " +
                   std::string(question.nameOf(given)) + ", which left a risk of " +
                   about(1 - taken.chance) + " of losing. ";
    verdict.text += verdict.regret < negligibleRegret
                        ? "There was nothing better."
                        : "Better: " + std::string(question.nameOf(best.answer)) + ", with " +
                              about(1 - most) + ". " + reasonFor(sight, best);
    return verdict;
}

} // namespace wilds::dogforest
