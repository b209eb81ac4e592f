#include "play/Analysis.hpp"

#include "core/text.hpp"

#include <cmath>

namespace wilds {
namespace {

/// The dice must take this much of the chance of winning in one turn to be named.
constexpr double notableLuck = 0.05;

long pointsOf(double chance) {
    return std::lround(100 * chance);
}

/// An estimate never claims to be certain.
long pointsOf(Chance chance) {
    return std::min(pointsOf(chance.value), chance.exact ? 100L : 99L);
}

template <typename Item, typename Cost>
std::vector<Item> costliest(std::vector<Item> items, std::size_t count, Cost cost) {
    std::stable_sort(items.begin(), items.end(),
                     [&](const Item& a, const Item& b) { return cost(a) > cost(b); });
    items.resize(std::min(items.size(), count));
    std::sort(items.begin(), items.end(),
              [](const Item& a, const Item& b) { return a.moment < b.moment; });
    return items;
}

} // namespace

std::string Analysis::Mistake::account() const {
    const auto figure = [](Chance chance) { return std::to_string(pointsOf(chance)) + '%'; };
    if (pointsOf(verdict.before) == pointsOf(verdict.after)) {
        return verdict.text + ' ' + percent(verdict.before.value) + " to win became " +
               percent(verdict.after.value) + '.';
    }
    return verdict.text + (verdict.before.exact ? " " : " About ") + figure(verdict.before) +
           " to win became " + figure(verdict.after) + '.';
}

std::string Analysis::Misfortune::account() const {
    return capitalized(what) + " cost " + counted(pointsOf(cost), "point") + '.';
}

Analysis::Analysis(const PlayedGame& game)
    : m_game(&game),
      m_advisor(game.entry->makeAdvisor != nullptr ? game.entry->makeAdvisor() : nullptr) {}

void Analysis::advance(std::optional<std::chrono::milliseconds> time) {
    using Clock = std::chrono::steady_clock;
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
        // At the end of an unfinished game, any answer will do to learn the chance.
        const Verdict verdict = m_advisor->judge(question, view, answer.value_or(Answer{}));
        const double kept = answer ? verdict.after.value : verdict.before.value;
        arriveAt({view.turn() + 1, verdict.before, kept}, view);
        m_shareKept *= answer ? 1 - verdict.regret : 1;
        if (answer && verdict.isMistake()) {
            m_mistakes.push_back({index, verdict});
        }
        return answer;
    };
    EndWatcher watcher([&](const Outcome& outcome, const View& view) {
        const double chance = outcome.won ? 1 : 0;
        arriveAt({outcome.turns + 1, {chance, true}, chance}, view);
    });
    if (!isComplete()) {
        playBack(*m_game->entry, m_game->deal, script, &watcher);
    }
}

void Analysis::arriveAt(Moment moment, const View& view) {
    if (!m_moments.empty()) {
        const double luck = moment.chance.value - m_moments.back().kept;
        if (luck <= -notableLuck && !view.misfortune().empty()) {
            m_misfortunes.push_back(
                {m_moments.size(), m_moments.back().turn, -luck, view.misfortune()});
        }
    }
    m_choicesCost += moment.chance.value - moment.kept;
    m_moments.push_back(moment);
}

std::vector<Analysis::Mistake> Analysis::worstMistakes(std::size_t count) const {
    return costliest(m_mistakes, count, [](const Mistake& mistake) { return mistake.cost(); });
}

std::vector<Analysis::Misfortune> Analysis::worstMisfortunes(std::size_t count) const {
    return costliest(m_misfortunes, count, [](const Misfortune& event) { return event.cost; });
}

int Analysis::accuracy() const {
    return static_cast<int>(pointsOf(m_shareKept));
}

std::string Analysis::summary() const {
    // Luck is what is left over, so that the rounded figures add up too.
    const long first = pointsOf(m_moments.front().chance);
    const long choices = pointsOf(m_choicesCost);
    const long luck = pointsOf(m_moments.back().chance) - first + choices;
    return "Accuracy " + std::to_string(accuracy()) + "%. From " + std::to_string(first) +
           "% to win, choices cost " + counted(choices, "point") + " and luck " +
           (luck < 0 ? "cost " : "gave ") + std::to_string(std::abs(luck)) + '.';
}

} // namespace wilds
