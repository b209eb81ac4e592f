#include "dogforest/advisor/ForestAdvisor.hpp"

#include "core/text.hpp"
#include "dogforest/advisor/Plan.hpp"
#include "dogforest/advisor/bots.hpp"
#include "dogforest/advisor/reasons.hpp"

#include <cmath>

namespace wilds::dogforest {
namespace {

/// A cost of less than this is within the planner's own error.
constexpr double leastCost = 0.5;

/// A dog that can expect less than this gets home only by great luck.
constexpr double leastHope = 1;

/// An answer, and what it leads to.
struct Prospect {
    Answer answer;
    Plan plan;
    double worth;
};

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

/// The square that an answer is about.
Position squareOf(const Sight& sight, Answer answer) {
    return sight.wall.value_or(forestBounds.step(sight.dog, directions[indexOf(answer)]));
}

/// The dog leaves a wall standing.
Prospect hesitating(Sight sight) {
    sight.strength -= hesitationCost;
    Plan plan = planFor(sight);
    plan.route.insert(plan.route.begin(), sight.dog);
    return {no, plan, plan.worthWith(sight.strength)};
}

Prospect entering(const Sight& sight, Answer answer) {
    const Position to = squareOf(sight, answer);
    if (to == sight.forest.exit) {
        return {answer, {}, static_cast<double>(sight.strength)};
    }
    Sight after = sight; // as if a meal or a trap there had the mean amount
    after.strength +=
        changeOnEntering(sight.forest.squares[to], [] { return static_cast<int>(meanAmount); });
    after.dog = to;
    after.forest.tread(to);
    Plan plan = planFor(after);
    plan.route.insert(plan.route.begin(), to);
    return {answer, plan,
            meanOnEntering(sight, to, [&](int left) { return plan.worthWith(left); })};
}

/// The better of the two things to do at the wall that the answer leads into.
Prospect atWall(const Sight& sight, Answer answer) {
    const Prospect through = entering(sight, answer);
    const Prospect back = hesitating(sight);
    return through.worth >= back.worth ? through : back;
}

/// For an answer that is not blocked. A step into a wall leaves both answers to its question open.
Prospect prospectOf(const Sight& sight, Answer answer) {
    if (sight.wall && answer == no) {
        return hesitating(sight);
    }
    const bool meetsWall = !sight.wall && isWall(sight.forest.squares[squareOf(sight, answer)]);
    return meetsWall ? atWall(sight, answer) : entering(sight, answer);
}

Prospect decide(const Sight& sight) {
    const Plan plan = planFor(sight);
    const Direction way = stepAlong(plan.route, sight);
    if (!sight.wall || beside(sight.dog, way) == sight.wall) {
        return {sight.wall ? yes : answerFor(way), plan, plan.worthWith(sight.strength)};
    }
    return atWall(sight, yes);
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
    const auto [answer, plan, worth] = decide(sight);

    Advice advice;
    advice.answer = answer;
    advice.move = asAdvice(sight, answer);
    advice.level = worth;
    // Only a search can say that there is no chance at all.
    advice.chance = {plan.chance, plan.chance == 0 && isHopeless(sight)};
    advice.details = {"Chance of winning: " + advice.chance.inWords()};
    if (advice.chance.exact) {
        advice.reason =
            "This round is lost. Even with the best of luck, the dog cannot reach the exit.";
        advice.gist = advice.reason;
        return advice;
    }
    advice.reason = reasonFor(sight, plan.route);
    advice.gist = gistOf(sight, plan.route);
    advice.outlook = worth < leastHope
                         ? "Only luck will bring it there."
                         : concat("Expect to arrive with strength ", std::lround(worth), '.');
    advice.details.push_back(advice.outlook);
    advice.marks = marksOf(sight, plan.route);
    advice.wholePlan = marksOf(sight, plan.route, Extent::whole);
    advice.marksInWords = routeInWords(sight, plan.route);
    return advice;
}

Verdict ForestAdvisor::judge(const Question& /*question*/, const View& view, Answer given) {
    const Sight& sight = sightOf(view);
    const Position square = squareOf(sight, given);
    const bool idle = isBlocked(sight, square);
    const std::size_t moment = m_judged++;
    if (idle && m_idle && m_idle->first.dog == sight.dog &&
        m_idle->first.strength == sight.strength && m_idle->first.forest == sight.forest) {
        return m_idle->second;
    }
    const Prospect best = decide(sight);
    Verdict verdict = verdictOn({best.plan.chance}, best.plan.chance);
    verdict.level = best.worth;
    verdict.idle = idle;
    if (idle) {
        verdict.text = "The way was blocked, which cost nothing.";
        m_idle = {sight, verdict};
        return verdict;
    }
    verdict.text = "You " + inThePast(sight, given) + '.';
    verdict.risk = meanOnEntering(sight, square, [](int left) { return left <= 0 ? 1.0 : 0.0; });

    JudgedMove& move = m_moves[moment] = {sight, asAdvice(sight, best.answer), best.plan.route,
                                          best.worth >= leastHope};
    if (sight.wall || !isWall(sight.forest.squares[square])) {
        move.made = {sight.wall && given == no ? sight.dog : square};
    }
    if (given != best.answer) {
        const Prospect theirs = prospectOf(sight, given);
        move.endsHope = theirs.worth < leastHope;
        verdict.cost = best.worth - theirs.worth >= leastCost ? best.worth - theirs.worth : 0;
        verdict.regret = regretOf(verdict.cost, verdict.level);
        verdict.better = asAdvice(sight, best.answer) + ' ' + reasonFor(sight, best.plan.route);
    }
    return verdict;
}

} // namespace wilds::dogforest
