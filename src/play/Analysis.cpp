#include "play/Analysis.hpp"

#include "core/lists.hpp"
#include "core/text.hpp"

#include <cmath>

namespace wilds {
namespace {

/// The dice must lower the level by this much in one turn to be named.
constexpr double notableFall = 5;

/// It is no bad luck to be caught at these odds, or at worse.
constexpr double evenOdds = 0.5;

/// An accuracy that shows good play, and one that leaves nothing to mention.
constexpr int goodAccuracy = 90;
constexpr int fullAccuracy = 98;

int rounded(double value) {
    return static_cast<int>(std::lround(value));
}

} // namespace

std::string accountOf(const Verdict& verdict, const GameEntry& game) {
    return verdict.text + game.measure.costOfMove(verdict);
}

Advice openingAdvice(const GameEntry& game, const Deal& deal) {
    Advice advice;
    lookAt({&game, deal}, 0, [&](const Question& question, const View& view) {
        advice = game.makeAdvisor()->advise(question, view);
    });
    return advice;
}

int parOf(const GameEntry& game, const Deal& deal) {
    return rounded(openingAdvice(game, deal).level);
}

std::string againstPar(int lead) {
    return lead == 0 ? "made par"
                     : concat(lead > 0 ? "beat" : "missed", " par by ", std::abs(lead));
}

std::string Analysis::Setback::when() const {
    return turn == lastTurn ? concat("turn ", turn) : concat("turns ", turn, " to ", lastTurn);
}

std::vector<Analysis::Setback> worstOf(std::vector<Analysis::Setback> setbacks, std::size_t count) {
    sortBy(setbacks, [](const Analysis::Setback& setback) { return -setback.weight; });
    setbacks.resize(std::min(setbacks.size(), count));
    sortBy(setbacks, [](const Analysis::Setback& setback) { return setback.moment; });
    return setbacks;
}

Analysis::Analysis(const PlayedGame& game)
    : m_game(&game),
      m_advisor(game.entry->makeAdvisor != nullptr ? game.entry->makeAdvisor() : nullptr) {}

void Analysis::advance(std::optional<std::chrono::milliseconds> time) {
    using Clock = std::chrono::steady_clock;
    const GameEntry& entry = *m_game->entry;
    const Clock::time_point start = Clock::now();
    std::optional<Clock::time_point> deadline;
    const auto script = [&](std::size_t index, const Question& question,
                            const View& view) -> std::optional<Answer> {
        const std::optional<Answer> answer = m_game->history.at(index);
        if (index < m_moments.size()) {
            return answer;
        }
        if (time && !deadline) {
            // Getting here again must not take most of the time, however long the game is.
            deadline = Clock::now() + std::max<Clock::duration>(*time, Clock::now() - start);
        } else if (deadline && Clock::now() > *deadline) {
            return std::nullopt;
        }
        judge(question, view, answer);
        return answer;
    };
    EndWatcher watcher([&](const Outcome& outcome, const View& view) {
        const double level = entry.measure.ofResult(outcome);
        arriveAt({outcome.turns + 1, {outcome.won ? 1.0 : 0.0, true}, level, level}, view);
    });
    if (!isComplete()) {
        playBack(entry, m_game->deal, script, &watcher);
        if (isComplete()) {
            findMistakes();
        }
    }
}

/// At the end of an unfinished game there is no answer.
void Analysis::judge(const Question& question, const View& view, std::optional<Answer> answer) {
    const int turn = view.turn() + 1;
    if (!answer) {
        const Advice advice = m_advisor->advise(question, view);
        arriveAt({turn, advice.chance, advice.level, advice.level}, view);
        return;
    }
    const Verdict verdict = m_advisor->judge(question, view, *answer);
    if (!verdict.isGood()) {
        m_lapses.push_back({m_moments.size(), turn, turn, verdict});
    }
    const auto huntingAnswer = m_game->entry->huntingAnswer;
    const bool quiet = verdict.isGood() && huntingAnswer != nullptr && huntingAnswer(view);
    arriveAt(
        {turn, verdict.before, verdict.level, verdict.level - verdict.cost, verdict.risk, quiet},
        view);
    m_shareKept *= 1 - verdict.regret;
    m_lastWasGamble = verdict.gamble;
}

void Analysis::arriveAt(Moment moment, const View& view) {
    const double fall = m_moments.empty() ? 0 : m_moments.back().kept - moment.level;
    if (fall >= notableFall && m_moments.back().risk < evenOdds && !view.misfortune().empty()) {
        const Moment& last = m_moments.back();
        const std::string figures = m_game->entry->measure.costOfLuck(
            {last.kept, last.chance.exact}, {moment.level, moment.chance.exact});
        m_misfortunes.push_back({m_moments.size(), last.turn, last.turn, fall,
                                 capitalized(view.misfortune()) + '.' + figures});
    }
    m_choicesCost += moment.level - moment.kept;
    if (!m_moments.empty()) {
        moment.point = m_moments.back().point + (moment.quiet && m_moments.back().quiet ? 0 : 1);
    }
    m_moments.push_back(moment);
}

void Analysis::findMistakes() {
    for (auto [moment, turn, lastTurn, verdict, plan, marks] :
         m_advisor->decisionsAmong(m_lapses)) {
        const double weight = verdict.cost + verdict.regret; // the second tells in a lost cause
        const std::string discreet = accountOf(verdict, *m_game->entry);
        verdict.text = plan.text.empty() ? verdict.text : plan.text;
        std::vector<Setback>& kind = verdict.isMistake() ? m_mistakes : m_slips;
        kind.push_back({moment,
                        turn,
                        lastTurn,
                        weight,
                        accountOf(verdict, *m_game->entry),
                        plan.marks,
                        {verdict.better, marks},
                        discreet});
    }
}

std::vector<double> Analysis::graph() const {
    std::vector<double> levels;
    for (const Moment& moment : m_moments) {
        if (moment.point == levels.size()) {
            levels.push_back(moment.level);
        }
    }
    return levels;
}

std::size_t Analysis::pointOf(std::size_t moment) const {
    if (moment < m_moments.size()) {
        return m_moments[moment].point;
    }
    return m_moments.empty() ? moment : m_moments.back().point + 1 + moment - m_moments.size();
}

std::string Analysis::captionAt(std::size_t moment) const {
    const Measure& measure = m_game->entry->measure;
    if (moment >= m_moments.size()) {
        return measure.title;
    }
    return measure.title + ": " +
           measure.inWords({m_moments[moment].level, m_moments[moment].chance.exact});
}

int Analysis::accuracy() const {
    return rounded(100 * m_shareKept);
}

int Analysis::risksTaken() const {
    return static_cast<int>(std::count_if(m_moments.begin(), m_moments.end(),
                                          [](const Moment& moment) { return moment.risk > 0; }));
}

bool Analysis::endedByMistake() const {
    return m_game->isLost() && m_lastWasGamble && !m_mistakes.empty() &&
           m_mistakes.back().moment + 1 == m_game->history.size();
}

bool Analysis::endedBySoundGamble() const {
    return m_game->isLost() && m_lastWasGamble && !endedByMistake();
}

std::string Analysis::summary() const {
    std::string text = "Accuracy " + std::to_string(accuracy()) + "%.";
    if (m_mistakes.empty()) {
        text += m_slips.empty() ? " You made no mistake." : " You made only small slips.";
    }
    if (m_game->outcome && m_game->history.size() > 0) {
        text += ' ' + decider();
    }
    return text;
}

Analysis::Account Analysis::account() const {
    const int par = rounded(m_moments.front().level);
    const int choices = -rounded(m_choicesCost);
    return {par, choices, rounded(m_moments.back().level) - par - choices};
}

std::string Analysis::decider() const {
    constexpr double longOdds = 0.25;
    const Moment& first = m_moments.front();
    const double luck = m_moments.back().level - first.level + m_choicesCost;
    if (endedByMistake()) {
        return "A mistake ended this game.";
    }
    if (!m_game->isLost() && accuracy() >= goodAccuracy) {
        return first.chance.value < longOdds ? "Good choices and good luck won this game."
                                             : "Good choices won this game.";
    }
    if (accuracy() < fullAccuracy && m_choicesCost > std::abs(luck)) {
        return "Your choices decided this game, more than luck.";
    }
    if (!m_game->isLost() && luck > 0) {
        return "Good luck made up for your choices.";
    }
    return m_mistakes.empty() && m_game->isLost() ? "Bad luck decided this game."
                                                  : "Bad luck cost you more than your choices did.";
}

} // namespace wilds
