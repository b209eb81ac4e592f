#include "dinos/advisor/ValleyAdvisor.hpp"

#include "core/layout.hpp"
#include "core/text.hpp"
#include "dinos/advisor/bots.hpp"
#include "dinos/learned/Network.hpp"
#include "dinos/questions.hpp"

namespace wilds::dinos {
namespace {

bool isSolvable(const Field& field) {
    return Solver::canSolve(field.bounds, field.dinosaurs);
}

std::string nameOf(Action action) {
    return std::string(moveQuestion.nameOf(answerFor(action)));
}

std::string reasonFor(Action action, const Field& field, const PerAction& safety) {
    const std::string way(nameOf(wayOf(action)));
    const double alive = safety[indexOf(action)];
    const bool safest = alive == *std::max_element(safety.begin(), safety.end());
    std::string text = "Stand still.";
    if (isShot(action)) {
        text = "Shoot the dinosaur " + wayBetween(field.player, *field.target(wayOf(action))) + '.';
    } else if (isStep(action)) {
        text = "Step " + way + '.';
    }
    if (!safest) {
        return text + " It is not the safest, but it is the best way to win.";
    }
    if (alive < 1) {
        return text + " Nothing is safe, and this is the least risk.";
    }
    if (isStep(action) && safety[indexOf(Action::stand)] < 1) {
        return text + " You are in reach here, and not there.";
    }
    return text + (isShot(action) ? " Nothing can reach you this turn."
                                  : " It is safe, and leaves you best placed.");
}

std::vector<std::string> oddsTable(const PerAction& safety) {
    const auto entry = [&](Action action) {
        return padded(nameOf(action), 6) + percent(safety[indexOf(action)]);
    };
    std::vector<std::string> lines{"Chance of surviving this turn:"};
    for (const Direction way : directions) {
        lines.push_back(padded(entry(stepping(way)), 16) + entry(shooting(way)));
    }
    lines.push_back(entry(Action::stand));
    return lines;
}

std::vector<Mark> riskMarks(const Field& field, const PerAction& safety) {
    std::vector<Mark> marks;
    for (const Direction way : directions) {
        const Position at = field.bounds.step(field.player, way);
        if (at != field.player && field.crowd[at] == 0) {
            const bool safe = safety[indexOf(stepping(way))] == 1;
            marks.push_back({at, safe ? Cell{'+', Role::path} : Cell{'!', Role::bad}});
        }
    }
    return marks;
}

} // namespace

PerAction ValleyAdvisor::winningOdds(const Field& field) {
    if (!isSolvable(field)) {
        return learned::trainedNetwork().winningOdds(field);
    }
    if (!m_solver || m_solver->bounds() != field.bounds) {
        m_solver.emplace(field.bounds);
    }
    return m_solver->winningOdds(field);
}

Answer ValleyAdvisor::answer(const Question& /*question*/, const View& view) {
    const Field field = fieldOf(view);
    return answerFor(bestOf(winningOdds(field), field));
}

Advice ValleyAdvisor::advise(const Question& /*question*/, const View& view) {
    const Field field = fieldOf(view);
    const PerAction safety = survivalOdds(field);
    const PerAction odds = winningOdds(field);
    const Action best = bestOf(odds, field);

    Advice advice;
    advice.answer = answerFor(best);
    advice.reason = reasonFor(best, field, safety);
    advice.details = oddsTable(safety);
    if (isSolvable(field)) {
        advice.details.push_back("Chance of winning: " + percent(odds[indexOf(best)]));
    }
    advice.marks = riskMarks(field, safety);
    advice.marksMeaning = "+ a safe step   ! a risky one";
    return advice;
}

Verdict ValleyAdvisor::judge(const Question& /*question*/, const View& view, Answer given) {
    const Field field = fieldOf(view);
    const PerAction safety = survivalOdds(field);
    const PerAction odds = winningOdds(field);
    const Action best = bestOf(odds, field);
    const Action taken = actions[indexOf(given)];
    const auto share = [&](const PerAction& values) {
        return values[indexOf(best)] > 0 ? values[indexOf(taken)] / values[indexOf(best)] : 1;
    };
    const auto riskOf = [&](Action action) {
        return "a " + percent(1 - safety[indexOf(action)]) + " risk of being caught";
    };

    Verdict verdict;
    // The network does not evaluate what is far riskier than need be; the risk alone will do.
    const bool evaluated = isSolvable(field) || share(safety) >= learned::worthEvaluating;
    verdict.regret = std::max(1 - share(evaluated ? odds : safety), 0.0);
    verdict.risk = 1 - safety[indexOf(taken)];
    verdict.level = 100 * verdict.risk;
    verdict.text = "You chose " + nameOf(taken) + ", with " + riskOf(taken) + ". ";
    if (verdict.regret < negligibleRegret) {
        verdict.text += "There was nothing better.";
    } else {
        verdict.text += "Better: " + nameOf(best) + ", with " + riskOf(best) +
                        (share(safety) < 1 ? "." : " and a better position afterwards.");
    }
    return verdict;
}

} // namespace wilds::dinos
