#pragma once

#include "recording/playback.hpp"

#include <chrono>

namespace wilds {

/// The advisor's verdicts on a game, and the dice's part in it.
///
/// A position has a level, by the game's Measure. The level changes in two ways only. An answer
/// gives some away, and the dice then raise or lower what it kept. So the two add up to the whole
/// change from start to end.
class Analysis {
public:
    /// The position before an answer, or after the last.
    struct Moment {
        int turn;      ///< the one that is being decided
        Chance chance; ///< with the best answer
        double level;
        double kept;           ///< of the level, by the answer that was given
        double risk = 0;       ///< the chance that this answer ended the game at once
        bool quiet = false;    ///< there was nothing to decide, and nothing was given away
        std::size_t point = 0; ///< its place in the graph
    };

    /// A mistake, or a stroke of bad luck.
    struct Setback {
        std::size_t moment; ///< where the mistake was made, or where the luck led
        int turn;
        int lastTurn;
        double weight;             ///< to rank it by among its kind
        std::string account;       ///< what happened, and what it cost
        std::vector<Mark> marks{}; ///< on the squares that it speaks of
        Remark better{};
        /// For where better moves are withheld, since the name of a wrong plan gives them away.
        std::string discreetAccount{};

        /// Such as "turn 8", or "turns 8 to 13".
        std::string when() const;
    };

    /// For a game with a par that has ended. The three add up to its score, or to 0 for a loss.
    struct Account {
        int par;
        int choices; ///< 0 or less
        int luck;

        int lead() const { return choices + luck; }
    };

    /// The game must outlive it.
    explicit Analysis(const PlayedGame& game);

    const PlayedGame& game() const { return *m_game; }
    /// Without an advisor, nothing is ever judged.
    bool hasAdvisor() const { return m_advisor != nullptr; }

    /// Judges further answers for about that long, or all of them.
    void advance(std::optional<std::chrono::milliseconds> time = std::nullopt);
    bool isComplete() const { return !hasAdvisor() || m_moments.size() > m_game->history.size(); }

    // Each is in the order of play. The first two cover what has been judged so far, and the others
    // are empty until all has been.
    const std::vector<Moment>& moments() const { return m_moments; }
    const std::vector<Setback>& misfortunes() const { return m_misfortunes; }
    const std::vector<Setback>& mistakes() const { return m_mistakes; }
    /// The mistakes, or in a game without any the slips.
    const std::vector<Setback>& faults() const { return m_mistakes.empty() ? m_slips : m_mistakes; }
    std::string faultName() const {
        return isComplete() && m_mistakes.empty() ? "slip" : "mistake";
    }

    /// The levels: a point for each decision, and one for each run of quiet moments.
    std::vector<double> graph() const;
    /// A moment that is yet to be judged has a point of its own.
    std::size_t pointOf(std::size_t moment) const;
    /// Such as "Chance of winning: about 52%".
    std::string captionAt(std::size_t moment) const;

    /// From 0 to 100: the share of what was at stake that the answers kept, all together.
    int accuracy() const;
    /// How many answers could have ended the game at once.
    int risksTaken() const;
    // If the game was lost where another move was safer for that turn, one of these is true.
    bool endedByMistake() const;
    bool endedBySoundGamble() const;

    /// The accuracy, and whether choices or luck decided the game, in sentences.
    std::string summary() const;

    /// The game must have been judged.
    Account account() const;

private:
    void judge(const Question& question, const View& view, std::optional<Answer> answer);
    void arriveAt(Moment moment, const View& view);
    void findMistakes();
    std::string decider() const;

    const PlayedGame* m_game;
    std::unique_ptr<Advisor> m_advisor;
    std::vector<Moment> m_moments;
    std::vector<Lapse> m_lapses; ///< each answer that was not good
    std::vector<Setback> m_mistakes;
    std::vector<Setback> m_slips;
    std::vector<Setback> m_misfortunes;
    double m_choicesCost = 0;
    double m_shareKept = 1;
    bool m_lastWasGamble = false;
};

/// The advisor's hint at the first position of the deal. The game must have an advisor.
Advice openingAdvice(const GameEntry& game, const Deal& deal);

/// The score to expect from the first position, with the best answers.
int parOf(const GameEntry& game, const Deal& deal);

/// For a score that is so far above par, such as "beat par by 9".
std::string againstPar(int lead);

/// They are withheld from the review of a game that is still open, until the player asks.
enum class BetterMoves : std::uint8_t { shown, withheld };

/// What to add where the end of such a game names the safer move.
inline constexpr std::string_view soundGamble = "But yours was as good in the long run.";

/// The weightiest, still in the order of play.
std::vector<Analysis::Setback> worstOf(std::vector<Analysis::Setback> setbacks, std::size_t count);

/// What was done and what it cost, such as "You shot left, a 37% risk. 52% to win became 33%."
std::string accountOf(const Verdict& verdict, const GameEntry& game);

} // namespace wilds
