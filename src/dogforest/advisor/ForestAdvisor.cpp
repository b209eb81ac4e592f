#include "dogforest/advisor/ForestAdvisor.hpp"

#include "core/text.hpp"
#include "dogforest/advisor/Plan.hpp"
#include "dogforest/advisor/bots.hpp"

#include <cmath>

namespace wilds::dogforest {
namespace {

/// Regret is a share of the strength to expect, held within these. So a mistake always costs 1 or
/// more, and a cost of 3 is always a mistake.
constexpr double leastAtStake = 1 / negligibleRegret;
constexpr double mostAtStake = 3 / negligibleRegret;

/// What an answer leads to.
struct Prospect {
    Plan plan;
    double chance = 0; ///< of winning

    double merit() const { return chance + worthOfStrength * plan.arrival; }
};

/// The dog stays where it is, and pays that much.
Prospect staying(Sight sight, int cost) {
    sight.strength -= cost;
    const Plan plan = planFor(sight);
    return {plan, chanceWith(plan.odds, sight.strength)};
}

/// The mean of `valueOf(strength)` over what entering the square may do.
template <typename ValueOf>
double meanOnEntering(const Sight& sight, Position to, ValueOf valueOf) {
    const double trap = isSuspect(sight, to) ? trapChance(sight) : 0;
    double sum = 0;
    for (int amount = leastAmount; amount <= mostAmount; ++amount) {
        const auto meeting = [&](Square met) {
            return valueOf(sight.strength + changeOnEntering(met, [=] { return amount; }));
        };
        sum += (1 - trap) * meeting(sight.forest.squares[to]) + trap * meeting(Square::trap);
    }
    return sum / amountCount;
}

/// The chance that an answer is the dog's last.
double riskOf(const Sight& sight, Answer answer) {
    if (sight.wall) {
        return 0; // a dog that is asked can afford either answer
    }
    return meanOnEntering(sight, beside(sight.dog, directions[indexOf(answer)]),
                          [](int strength) { return strength <= 0 ? 1.0 : 0.0; });
}

/// As if a meal or a trap there had the mean amount.
Sight afterEntering(Sight sight, Position to) {
    sight.strength +=
        changeOnEntering(sight.forest.squares[to], [] { return static_cast<int>(meanAmount); });
    sight.dog = to;
    sight.forest.tread(to);
    return sight;
}

Position squareOf(const Sight& sight, Answer answer) {
    return sight.wall.value_or(forestBounds.step(sight.dog, directions[indexOf(answer)]));
}

Prospect entering(const Sight& sight, Position to) {
    if (isBlocked(sight, to)) {
        return staying(sight, 0);
    }
    if (to == sight.forest.exit) {
        return {{}, 1};
    }
    Prospect prospect{planFor(afterEntering(sight, to))};
    prospect.plan.route.insert(prospect.plan.route.begin(), to);
    prospect.chance = meanOnEntering(
        sight, to, [&](int strength) { return chanceWith(prospect.plan.odds, strength); });
    return prospect;
}

Prospect prospectOf(const Sight& sight, Answer answer) {
    const Position to = squareOf(sight, answer);
    if (sight.wall) {
        return answer == yes ? entering(sight, to) : staying(sight, hesitationCost);
    }
    Prospect through = entering(sight, to);
    if (!isWall(sight.forest.squares[to]) || isBlocked(sight, to)) {
        return through;
    }
    const Prospect back = staying(sight, hesitationCost); // the wall may yet be left standing
    return through.chance >= back.chance ? through : back;
}

/// The strength to expect at the exit after an answer that is not blocked.
double strengthAfter(const Sight& sight, Answer answer, const Itineraries& itineraries) {
    const Position to = squareOf(sight, answer);
    if (to == sight.forest.exit) {
        return sight.strength;
    }
    const double back = isWall(sight.forest.squares[to])
                            ? Forecast(sight, itineraries).from(sight.strength - hesitationCost)
                            : 0;
    if (sight.wall && answer == no) {
        return back;
    }
    const Forecast forecast(afterEntering(sight, to), itineraries);
    const double through =
        meanOnEntering(sight, to, [&](int strength) { return forecast.from(strength); });
    return sight.wall ? through : std::max(through, back);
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
    return through.merit() >= around.merit() ? Decision{yes, through} : Decision{no, around};
}

/// Only a search can say that there is no chance at all.
Chance chanceOf(const Sight& sight, const Decision& decision) {
    return {decision.prospect.chance, decision.prospect.chance == 0 && isHopeless(sight)};
}

std::string inThePast(const Sight& sight, Answer answer) {
    if (sight.wall) {
        return answer == yes ? "knocked the wall down" : "left the wall standing";
    }
    return concat("went ", nameOf(directions[indexOf(answer)]),
                  isWall(sight.forest.squares[squareOf(sight, answer)]) ? ", into a wall" : "");
}

std::string asAdvice(const Sight& sight, Answer answer) {
    if (sight.wall) {
        return answer == yes ? "Knock it down." : "Leave it standing.";
    }
    return concat("Go ", nameOf(directions[indexOf(answer)]), '.');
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
    advice.move = asAdvice(sight, decision.answer);
    advice.chance = chanceOf(sight, decision);
    advice.details = {"Chance of winning: " + advice.chance.inWords()};
    if (advice.chance.exact) {
        advice.reason =
            "This round is lost. Even with the best of luck, the dog cannot reach the exit.";
        advice.gist = advice.reason;
        return advice;
    }
    advice.reason = reasonFor(sight, plan.route);
    advice.gist = gistOf(sight, plan.route);
    advice.details.push_back(plan.arrival < 1 ? "Only luck will bring it there."
                                              : concat("Expect to arrive with strength ",
                                                       std::lround(plan.arrival), '.'));
    advice.marks = marksOf(sight, plan.route);
    advice.marksInWords = routeInWords(sight, plan.route);
    return advice;
}

Verdict ForestAdvisor::judge(const Question& /*question*/, const View& view, Answer given) {
    const Sight& sight = sightOf(view);
    const bool idle = isBlocked(sight, squareOf(sight, given));
    if (idle && m_idle && m_idle->first.dog == sight.dog &&
        m_idle->first.strength == sight.strength && m_idle->first.forest == sight.forest) {
        return m_idle->second;
    }
    const Decision best = decide(sight);
    const Chance chance = chanceOf(sight, best);
    Verdict verdict = verdictOn(chance, chance.value);
    double cost = 0;
    if (!idle && given != best.answer) {
        // Both answers are planned from one step on, and each may use the other's plan, so that the
        // planner's own errors cancel.
        const Prospect ours = prospectOf(sight, best.answer);
        const Prospect theirs = prospectOf(sight, given);
        verdict =
            verdictOn(chance, chance.value * (ours.chance > 0 ? theirs.chance / ours.chance : 1));
        const Itineraries ways{best.prospect.plan.stops, ours.plan.stops, theirs.plan.stops};
        cost = strengthAfter(sight, best.answer, ways) - strengthAfter(sight, given, ways);
    }
    verdict.level = Forecast(sight, {best.prospect.plan.stops}).from(sight.strength);
    verdict.cost = std::clamp(cost, 0.0, verdict.level);
    const double atStake = std::clamp(verdict.level, leastAtStake, mostAtStake);
    verdict.regret = std::clamp(verdict.cost / atStake, verdict.regret, 1.0);
    verdict.idle = idle;
    if (idle) {
        verdict.text = "The way was blocked, which cost nothing.";
        m_idle = {sight, verdict};
        return verdict;
    }
    verdict.risk = riskOf(sight, given);
    verdict.text = "You " + inThePast(sight, given) + '.';
    if (verdict.isMistake()) {
        const std::vector<Position>& route = best.prospect.plan.route;
        verdict.better = asAdvice(sight, best.answer) + ' ' + reasonFor(sight, route);
    }
    return verdict;
}

} // namespace wilds::dogforest
