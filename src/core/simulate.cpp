#include "core/simulate.hpp"

#include "core/Referee.hpp"
#include "core/text.hpp"

#include <atomic>
#include <bit>
#include <cmath>
#include <future>
#include <map>
#include <mutex>
#include <thread>

namespace wilds {
namespace {

/// 95% of a normal distribution is within this many standard deviations of its mean.
constexpr double z = 1.959964;

constexpr std::chrono::milliseconds progressInterval{100};

/// Plays a trial's games on several threads. They are counted in the order of their seeds, so that
/// a trial that is stopped early does not favour the short ones.
class Runner {
public:
    Runner(const Trial& trial, const BotMaker& makeRival)
        : m_trial(&trial), m_makeRival(&makeRival) {}

    Duel run() {
        std::vector<std::future<void>> workers; // each waits for its thread when it is destroyed
        try {
            start(workers);
            for (std::future<void>& worker : workers) {
                while (worker.wait_for(progressInterval) != std::future_status::ready) {
                    if (m_trial->keepGoing && !m_trial->keepGoing(m_begun)) {
                        m_stopped = true;
                    }
                }
                worker.get();
            }
        } catch (...) {
            m_stopped = true;
            throw;
        }
        return m_duel;
    }

private:
    using Pair = std::array<BotResult, 2>;

    void start(std::vector<std::future<void>>& workers) {
        const std::size_t cores = std::max(std::thread::hardware_concurrency(), 1U);
        const std::size_t threads = m_trial->threads > 0 ? indexOf(m_trial->threads) : cores;
        const std::lock_guard lock(m_mutex); // so that no worker plays until all of them are there
        try {
            while (workers.size() < std::min<std::uint64_t>(threads, m_trial->games)) {
                workers.push_back(std::async(std::launch::async, [this] { work(); }));
            }
        } catch (const std::system_error& error) {
            m_stopped = true;
            throw std::runtime_error(concat("only ", workers.size(), " of ", threads,
                                            " threads could start (", error.what(),
                                            "); ask for fewer threads"));
        }
    }

    std::optional<std::uint64_t> nextGame() {
        const std::lock_guard lock(m_mutex);
        return m_stopped || m_begun == m_trial->games ? std::nullopt : std::optional(m_begun++);
    }

    void work() {
        try {
            std::unique_ptr<Bot> bot;
            std::unique_ptr<Bot> rival;
            while (const std::optional<std::uint64_t> game = nextGame()) {
                if (!bot) {
                    bot = m_trial->makeBot();
                    rival = *m_makeRival ? (*m_makeRival)() : nullptr;
                }
                count(*game, {play(*bot, *game), rival ? play(*rival, *game) : BotResult()});
            }
        } catch (...) {
            m_stopped = true;
            throw;
        }
    }

    BotResult play(Bot& bot, std::uint64_t game) const {
        return Referee(bot, &m_stopped).play(m_trial->play, m_trial->seed + game);
    }

    void count(std::uint64_t game, const Pair& results) {
        const std::lock_guard lock(m_mutex);
        if (m_stopped) {
            return; // the game may have been cut short
        }
        m_early.emplace(game, results);
        while (const auto next = m_early.extract(m_duel.ours.games)) {
            const auto& [ours, theirs] = next.mapped();
            m_duel.ours.add(ours);
            m_duel.theirs.add(theirs);
            m_duel.onlyOurs += ours.won() && !theirs.won() ? 1U : 0U;
            m_duel.onlyTheirs += theirs.won() && !ours.won() ? 1U : 0U;
        }
    }

    const Trial* m_trial;
    const BotMaker* m_makeRival;
    std::atomic<bool> m_stopped = false;

    std::mutex m_mutex; ///< guards the changes to all that follows
    std::atomic<std::uint64_t> m_begun = 0;
    std::map<std::uint64_t, Pair> m_early; ///< finished, but an earlier game is not
    Duel m_duel;
};

} // namespace

void Tally::add(const BotResult& result) {
    constexpr std::size_t named = 5;
    ++games;
    turns += indexOf(result.turns);
    ++lengths.at(indexOf(std::bit_width(indexOf(result.turns))));
    if (result.won()) {
        ++wins;
        leftInWins += indexOf(result.outcome->left);
        return;
    }
    unfinished += result.outcome ? 0U : 1U;
    std::vector<Seed>& seeds = result.outcome ? lostSeeds : stalledSeeds;
    if (seeds.size() < named) {
        seeds.push_back(result.seed);
    }
}

double Tally::winRate() const {
    return games == 0 ? 0 : static_cast<double>(wins) / static_cast<double>(games);
}

Interval Tally::interval() const {
    if (games == 0) {
        return {0, 1};
    }
    const auto n = static_cast<double>(games);
    const double p = winRate();
    const double centre = p + z * z / (2 * n);
    const double reach = z * std::sqrt(p * (1 - p) / n + z * z / (4 * n * n));
    const double scale = 1 + z * z / n;
    return {wins == 0 ? 0 : (centre - reach) / scale, wins == games ? 1 : (centre + reach) / scale};
}

/// Half a game is added to each of the four ways that a pair can end, so that the interval has some
/// width even when the bots never differed.
Interval Duel::interval() const {
    const double n = static_cast<double>(ours.games) + 2;
    const double ahead = (static_cast<double>(onlyOurs) + 0.5) / n;
    const double behind = (static_cast<double>(onlyTheirs) + 0.5) / n;
    const double centre = ahead - behind;
    const double reach = z * std::sqrt((ahead + behind - centre * centre) / n);
    return {std::max(centre - reach, -1.0), std::min(centre + reach, 1.0)};
}

Tally simulate(const Trial& trial) {
    return compare(trial, nullptr).ours;
}

Duel compare(const Trial& trial, const BotMaker& makeRival) {
    return Runner(trial, makeRival).run();
}

} // namespace wilds
