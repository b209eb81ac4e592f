#include "play/Analysis.hpp"

#include "core/Referee.hpp"
#include "core/lists.hpp"
#include "core/text.hpp"

#include <cmath>

namespace wilds {
namespace {

/// The dice must lower the level by this much in one turn to be named. In a game with a score, so
/// must a mistake lower the chance of winning.
constexpr double notableFall = 5;

/// It is no bad luck to be caught at these odds, or at worse.
constexpr double evenOdds = 0.5;

/// Falls for the sake of safety are named if they add up to this. Less may be the planner's error.
constexpr double notableCaution = 10;

/// An accuracy that shows good play, and one that leaves nothing to mention.
constexpr int goodAccuracy = 90;
constexpr int fullAccuracy = 98;

int rounded(double value) {
    return static_cast<int>(std::lround(value));
}

/// Such as " About 52% to win became 33%." Empty if both would read the same.
std::string fallOf(Chance before, Chance after) {
    const std::string from = roughPercent(before.claimed());
    const std::string to = roughPercent(after.claimed());
    if (from == to) {
        return "";
    }
    const std::string start =
        before.exact || isNearCertain(before.claimed()) ? from : "about " + from;
    return concat(' ', capitalized(start), " to win became ", to, '.');
}

} // namespace

std::string accountOf(const Verdict& verdict, const GameEntry& game) {
    std::string text = verdict.text;
    if (game.hasScore && rounded(verdict.cost) > 0) {
        text += " That cost about " + game.remainder(rounded(verdict.cost)) + '.';
        if (100 * (verdict.before.value - verdict.after.value) < notableFall) {
            return text;
        }
    }
    return text + fallOf(verdict.before, verdict.after);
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
        const double chance = outcome.won ? 1 : 0;
        const double level = chance * (entry.hasScore ? outcome.left : 100);
        arriveAt({outcome.turns + 1, {chance, true}, level, level}, view);
    });
    if (!isComplete()) {
        playBack(entry, m_game->deal, script, &watcher);
    }
}

/// At the end of an unfinished game there is no answer, and any will do to learn the level.
void Analysis::judge(const Question& question, const View& view, std::optional<Answer> answer) {
    const Verdict verdict = m_advisor->judge(question, view, answer.value_or(Answer{}));
    const int turn = view.turn() + 1;
    if (!answer) {
        arriveAt({turn, verdict.before, verdict.level, verdict.level}, view);
        return;
    }
    if (verdict.isMistake()) {
        const double weight = verdict.cost + verdict.regret; // the second tells in a lost cause
        m_mistakes.push_back(
            {m_moments.size(), turn, weight, accountOf(verdict, *m_game->entry), verdict.better});
    }
    arriveAt({turn, verdict.before, verdict.level, verdict.level - verdict.cost, verdict.risk},
             view);
    m_shareKept *= 1 - verdict.regret;
    m_lastWasGamble = verdict.gamble;
}

void Analysis::arriveAt(Moment moment, const View& view) {
    const GameEntry& entry = *m_game->entry;
    const double fall = m_moments.empty() ? 0 : m_moments.back().kept - moment.level;
    if (fall > 0 && view.misfortune().empty()) {
        m_choicesCost += fall; // the dice had no part, so the answer gave up some score for safety
        const bool wasAdvised = m_moments.back().kept == m_moments.back().level;
        m_cautionCost += wasAdvised ? fall : 0;
    } else if (fall >= notableFall && m_moments.back().risk < evenOdds) {
        const Moment& last = m_moments.back();
        const std::string figures =
            entry.hasScore ? concat(" About ", entry.remainder(rounded(last.kept)),
                                    " to expect became ", rounded(moment.level), '.')
                           : fallOf({last.kept / 100, last.chance.exact}, moment.chance);
        m_misfortunes.push_back(
            {m_moments.size(), last.turn, fall, capitalized(view.misfortune()) + '.' + figures});
    }
    m_choicesCost += moment.level - moment.kept;
    m_moments.push_back(moment);
}

std::vector<double> Analysis::graph() const {
    double top = m_game->entry->hasScore ? 1 : 100;
    for (const Moment& moment : m_moments) {
        top = std::max(top, moment.level);
    }
    return mapped(m_moments, [&](const Moment& moment) { return moment.level / top; });
}

std::string Analysis::captionAt(std::size_t moment) const {
    std::string title = m_game->entry->levelTitle;
    if (moment >= m_moments.size()) {
        return title;
    }
    const Moment& shown = m_moments[moment];
    return title + ": " +
           (m_game->entry->hasScore ? m_game->entry->remainder(rounded(shown.level))
                                    : shown.chance.inWords());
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
        text +=
            accuracy() >= fullAccuracy ? " You made no mistake." : " You made only small slips.";
    }
    if (m_game->outcome && m_game->history.size() > 0) {
        text += ' ' + decider();
    }
    if (m_cautionCost >= notableCaution && !m_game->isLost()) {
        text += " Playing safe, as the advisor does, gave up some of the score.";
    }
    return text;
}

const BotResult& Analysis::par() {
    if (!m_par) {
        const Deal deal = m_game->entry->withoutAids(m_game->deal);
        m_par = Referee(*m_advisor).play([&] { m_game->entry->play(deal); }, deal.seed);
    }
    return *m_par;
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
