#pragma once

#include "recording/playback.hpp"

#include <chrono>

namespace wilds {

/// The advisor's verdicts on a game, and the dice's part in it.
///
/// The chance of winning changes in two ways only. An answer gives some away, and the dice then
/// raise or lower what it kept. So the two add up to the whole change from start to end.
class Analysis {
public:
    /// The position before an answer, or after the last.
    struct Moment {
        int turn;      ///< the one that is being decided
        Chance chance; ///< with the best answer
        double kept;   ///< by the one that was given
    };

    struct Mistake {
        std::size_t moment;
        Verdict verdict;

        double cost() const { return verdict.before.value - verdict.after.value; }
        /// Such as "You shot left, a 37% risk. 52% to win became 33%."
        std::string account() const;
    };

    struct Misfortune {
        std::size_t moment; ///< the one that it led to
        int turn;
        double cost;
        std::string what;

        /// Such as "A trap of 15 cost 31 points."
        std::string account() const;
    };

    /// The game must outlive it.
    explicit Analysis(const PlayedGame& game);

    const PlayedGame& game() const { return *m_game; }
    /// Without an advisor, nothing is ever judged.
    bool hasAdvisor() const { return m_advisor != nullptr; }

    /// Judges further answers for about that long, or all of them.
    void advance(std::optional<std::chrono::milliseconds> time = std::nullopt);
    bool isComplete() const { return !hasAdvisor() || m_moments.size() > m_game->history.size(); }

    // Each is in the order of play, and covers what has been judged so far.
    const std::vector<Moment>& moments() const { return m_moments; }
    const std::vector<Mistake>& mistakes() const { return m_mistakes; }
    const std::vector<Misfortune>& misfortunes() const { return m_misfortunes; }

    /// The costliest, still in the order of play.
    std::vector<Mistake> worstMistakes(std::size_t count) const;
    std::vector<Misfortune> worstMisfortunes(std::size_t count) const;

    /// From 0 to 100: the share of the chance of winning that the answers kept, all together.
    int accuracy() const;

    /// Accuracy, choices and luck, in sentences.
    std::string summary() const;

private:
    void arriveAt(Moment moment, const View& view);

    const PlayedGame* m_game;
    std::unique_ptr<Advisor> m_advisor;
    std::vector<Moment> m_moments;
    std::vector<Mistake> m_mistakes;
    std::vector<Misfortune> m_misfortunes;
    double m_choicesCost = 0;
    double m_shareKept = 1;
};

} // namespace wilds
