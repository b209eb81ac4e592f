#include "core/simulate.hpp"

#include "core/Session.hpp"

#include <atomic>
#include <bit>
#include <cmath>
#include <future>
#include <thread>

namespace wilds {
namespace {

/// Lets a bot play one game.
class Referee final : public Host {
public:
    explicit Referee(Bot& bot) : m_bot(&bot) {}

    Reply ask(const Question& question, const View* view) override {
        if (question.stage == Question::Stage::betweenGames) {
            // Before the game we take the default, such as the level that was set.
            return m_turns == 0 && question.ifEmpty ? replyWith(*question.ifEmpty) : Reply{};
        }
        if (exceedsTurnLimit(m_turns, question)) {
            return {Reply::Kind::quit};
        }
        m_turns += question.stage == Question::Stage::opensTurn ? 1 : 0;
        return replyWith(m_bot->answer(question, *view));
    }

    void finish(const Outcome& outcome, const View& /*view*/) override { m_outcome = outcome; }

    void addTo(Tally& tally) const {
        ++tally.games;
        if (m_outcome && m_outcome->won) {
            ++tally.wins;
            tally.leftInWins += indexOf(m_outcome->left);
        }
        tally.unfinished += m_outcome ? 0U : 1U;
        tally.turns += indexOf(m_turns);
        ++tally.lengths.at(indexOf(std::bit_width(indexOf(m_turns))));
    }

private:
    Bot* m_bot;
    int m_turns = 0;
    std::optional<Outcome> m_outcome;
};

struct Queue {
    std::atomic<std::uint64_t> next = 0;
    std::atomic<bool> stopped = false;
};

Tally work(const Trial& trial, Queue& queue) {
    const std::unique_ptr<Bot> bot = trial.makeBot();
    Tally tally;
    for (std::uint64_t game = 0; !queue.stopped && (game = queue.next++) < trial.games;) {
        const Seed seed = trial.seed + game;
        bot->begin(luckFor(seed));
        Referee referee(*bot);
        Session session(referee, seed);
        trial.play();
        referee.addTo(tally);
    }
    return tally;
}

void add(Tally& sum, const Tally& part) {
    sum.games += part.games;
    sum.wins += part.wins;
    sum.leftInWins += part.leftInWins;
    sum.unfinished += part.unfinished;
    sum.turns += part.turns;
    for (std::size_t i = 0; i < sum.lengths.size(); ++i) {
        sum.lengths[i] += part.lengths[i];
    }
}

} // namespace

double Tally::winRate() const {
    return games == 0 ? 0 : static_cast<double>(wins) / static_cast<double>(games);
}

Interval Tally::interval() const {
    if (games == 0) {
        return {0, 1};
    }
    constexpr double z = 1.959964;
    const auto n = static_cast<double>(games);
    const double p = winRate();
    const double centre = p + z * z / (2 * n);
    const double reach = z * std::sqrt(p * (1 - p) / n + z * z / (4 * n * n));
    const double scale = 1 + z * z / n;
    return {wins == 0 ? 0 : (centre - reach) / scale, wins == games ? 1 : (centre + reach) / scale};
}

Tally simulate(const Trial& trial) {
    const std::size_t threads = trial.threads > 0
                                    ? indexOf(trial.threads)
                                    : std::max(std::thread::hardware_concurrency(), 1U);
    Queue queue;
    std::vector<std::future<Tally>> workers;
    Tally sum;
    try {
        while (workers.size() < std::min<std::uint64_t>(threads, trial.games)) {
            workers.push_back(std::async(std::launch::async, [&] { return work(trial, queue); }));
        }
        for (std::future<Tally>& worker : workers) {
            while (worker.wait_for(std::chrono::milliseconds{100}) != std::future_status::ready) {
                if (trial.keepGoing && !trial.keepGoing(std::min(queue.next.load(), trial.games))) {
                    queue.stopped = true;
                }
            }
            add(sum, worker.get());
        }
    } catch (...) {
        queue.stopped = true; // or the other workers would hold up the exception to the end
        throw;
    }
    return sum;
}

} // namespace wilds
