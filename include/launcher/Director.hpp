#pragma once

#include "core/Console.hpp"
#include "launcher/SavedGame.hpp"
#include "recording/Recorder.hpp"

namespace wilds {

/// Stands between a game and its console. It records, and carries out the launcher's commands.
///
/// A position is only ever reached by playing. To undo, the director makes the game quit, and plays
/// it again from its seed, quietly, with one turn fewer. Resuming is the second half of that.
class Director final : public Host {
public:
    /// Answers in the player's place, given how many answers the game has had. Nothing ends it.
    using Autopilot =
        std::function<std::optional<Answer>(const Question&, const View&, std::size_t)>;

    Director(const Options& options, Console& console);

    /// Call before run() to go on with a game. Without its locked file, it is not recorded.
    void resume(SavedGame game, std::unique_ptr<platform::LockedFile> file);

    /// Call before run() to have the player watch one game.
    void watch(Autopilot autopilot) { m_autopilot = std::move(autopilot); }

    /// Plays until the player has had enough, and closes the console.
    void run();

    bool printing() const override { return !quiet() && m_console->printing(); }
    void print(std::string_view text) override;
    void begin(const Deal& deal) override;
    Reply ask(const Question& question, const View* view) override;
    void finish(const Outcome& outcome, const View& view) override;
    void farewell(std::string_view line) override { m_parting.farewell = line; }

private:
    /// One game, across however many undos.
    struct Progress {
        Deal deal;
        History history;
        bool assisted = false;
        bool overlong = false; ///< past the limit, so the history is no longer kept
        std::optional<Outcome> outcome;
    };

    bool quiet() const;
    Reply listen(const Question& question, const View* view);
    void accept(const Question& question, const View& view, Answer answer);
    void hint(const Question& question, const View* view);
    bool undo(const Question& question);
    bool offersUndo() const;
    void linger();
    void part();

    Options m_options;
    Console* m_console;
    Recorder m_recorder;
    Autopilot m_autopilot;
    std::unique_ptr<Advisor> m_advisor; ///< made at the first hint
    Parting m_parting;

    Progress m_game;
    std::size_t m_given = 0;   ///< answers of the history that the running game has had
    bool m_midTurn = false;    ///< the history stops between two questions of a turn
    bool m_continuing = false; ///< the next game to begin is m_game again
    bool m_abandoning = false; ///< the running game is being made to quit
    bool m_resultSeen = true;  ///< the player has had a question since the result
};

} // namespace wilds
