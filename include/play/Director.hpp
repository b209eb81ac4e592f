#pragma once

#include "play/Assistant.hpp"
#include "play/gate.hpp"

namespace wilds {

/// The host of a match while its game runs. It has each question answered by a person, a bot or the
/// match's own past, and gives the answer to the match.
class Director final : public Host {
public:
    /// Why the game returned. For the last two, the director made it quit.
    enum class Stop : std::uint8_t { quit, ended, undo, refused };

    /// The match must outlive it.
    explicit Director(Match& match) : m_match(match), m_assistant(match) {}

    /// That bot, or else the player, gives the answers from now on.
    void handTo(std::optional<BotKind> bot);

    // Each runs the game until it returns.
    Stop start(const Deal& deal);
    /// Starts a game that is known, as practice.
    Stop startAgain(const Deal& deal);
    /// Starts a new, assisted game with the first answers of another.
    Stop branch(const PlayedGame& game, std::size_t answers);
    /// Plays the match's own answers back quietly, and goes on from there.
    Stop goOn(bool midTurn);

    /// The gate's last word.
    const Admission& admission() const { return m_admission; }

private:
    /// What the next game to begin is.
    enum class Entrance : std::uint8_t { fresh, branch, sameMatch };

    bool printing() const override;
    void print(std::string_view text) override;
    void begin(const Deal& deal) override;
    Reply ask(const Question& question, const View* view) override;
    void finish(const Outcome& outcome, const View& view) override;
    void farewell(std::string_view line) override { m_match.farewell = line; }

    bool isAdmitted(bool isBranch);

    Match& m_match;
    Assistant m_assistant;
    std::unique_ptr<Bot> m_bot; ///< while one is watched
    Entrance m_entrance = Entrance::fresh;
    Admission m_admission;
    Stop m_stop = Stop::quit;        ///< if the game returned now
    std::size_t m_unseenAnswers = 0; ///< to be played back before anything is shown
};

} // namespace wilds
