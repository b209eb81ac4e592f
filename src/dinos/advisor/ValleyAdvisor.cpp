#include "dinos/advisor/ValleyAdvisor.hpp"

#include "core/layout.hpp"
#include "core/lists.hpp"
#include "core/text.hpp"
#include "dinos/ValleyView.hpp"
#include "dinos/advisor/bots.hpp"
#include "dinos/advisor/marks.hpp"

namespace wilds::dinos {
namespace {

/// The network's opinion of two positions differs by about this share from chance alone.
constexpr double networkError = 0.01;

std::vector<std::string> riskTable(const PerAction& safety) {
    const auto riskOf = [&](Action action) { return roughPercent(1 - safety[indexOf(action)]); };
    const auto row = [](std::string_view way, std::string_view step, const std::string& shot) {
        return padded(way, 7) + padded(step, 9) + shot;
    };
    std::vector<std::string> lines{row("Risk", "step", "shoot")};
    for (const Direction way : directions) {
        lines.push_back(row(nameOf(way), riskOf(stepping(way)), riskOf(shooting(way))));
    }
    lines.push_back(padded("stand", 7) + riskOf(Action::stand));
    return lines;
}

} // namespace

Appraisal ValleyAdvisor::appraise(const Field& field) {
    if (!Solver::canSolve(field.bounds, field.dinosaurs)) {
        return estimate(field);
    }
    if (!m_solver || m_solver->bounds() != field.bounds) {
        m_solver.emplace(field.bounds);
    }
    const PerAction odds = m_solver->winningOdds(field);
    return {bestOf(odds, field), odds, true};
}

Answer ValleyAdvisor::answer(const Question& /*question*/, const View& view) {
    return answerFor(appraise(fieldOf(view)).best);
}

Advice ValleyAdvisor::advise(const Question& /*question*/, const View& view) {
    const Field field = fieldOf(view);
    const PerAction safety = survivalOdds(field);
    const Appraisal appraisal = appraise(field);

    Advice advice;
    advice.answer = answerFor(appraisal.best);
    advice.reason = reasonFor(appraisal, field);
    advice.threats = threatsIn(field);
    advice.chance = {appraisal.chance(), appraisal.exact};
    advice.level = 100 * advice.chance.value;
    advice.details = riskTable(safety);
    advice.details.insert(advice.details.begin(), "Chance of winning: " + advice.chance.inWords());
    advice.marks = riskMarks(field, safety);
    append(advice.marks, marksFor(appraisal.best, field, view.frame()));
    advice.move = asAdvice(appraisal.best);
    advice.gist = gistOf(appraisal.best, field);
    advice.outlook = "Chance to win: " + advice.chance.inWords() + '.';
    return advice;
}

Verdict ValleyAdvisor::judge(const Question& /*question*/, const View& view, Answer given) {
    const Field field = fieldOf(view);
    const PerAction safety = survivalOdds(field);
    const Appraisal appraisal = appraise(field);
    const Action taken = actions[indexOf(given)];
    const double theirSafety = safety[indexOf(taken)];
    const double needlessRisk = safety[indexOf(appraisal.best)] - theirSafety;

    double kept = appraisal.odds[indexOf(taken)];
    if (!appraisal.exact && taken == huntingAction(field)) {
        kept = appraisal.chance();
    } else if (!appraisal.exact) {
        // The player has the benefit of the doubt about the position, but not about the risk.
        const double safer = std::max(safety[indexOf(appraisal.best)], theirSafety);
        const double byRisk = safer > 0 ? appraisal.chance() * theirSafety / safer : 0;
        kept = std::max(kept, std::min(kept * (1 + networkError), byRisk));
    }
    Verdict verdict = verdictOn({appraisal.chance(), appraisal.exact}, kept);
    verdict.risk = 1 - theirSafety;
    verdict.gamble = largestOf(safety) - theirSafety >= notableRisk;
    std::string drawback;
    if (needlessRisk >= notableRisk) {
        // It counts in full, however little chance was left to give away.
        const double share = appraisal.chance() > 0 ? kept / appraisal.chance() : 1 - needlessRisk;
        verdict.regret = std::max(verdict.regret, 1 - share);
    } else if (verdict.regret > 0) {
        drawback = drawbackOf(taken, appraisal.best, field);
    }
    verdict.text = "You " + inThePast(taken) +
                   (verdict.risk > 0 ? ", " + riskInWords(verdict.risk) : "") +
                   (drawback.empty() ? "" : ", and that left " + drawback) + '.';
    if (!verdict.isGood()) {
        verdict.better = reasonFor(appraisal, field, std::array{taken});
    }
    return verdict;
}

} // namespace wilds::dinos
