#pragma once

#include "launcher/Options.hpp"

#include <array>

namespace wilds {

// Each throws UsageError for a wrong command line, and std::runtime_error for any other failure.
void runMenu(const Options& options);
void runPlay(const Options& options);
void runResume(const Options& options);
void runReplay(const Options& options);
void runReview(const Options& options);
void runScores(const Options& options);
void runSimulate(const Options& options);
void runManual(const Options& options);
void runCompletions(const Options& options);

/// What the game that `wilds resume` would take is, in a few words.
std::optional<std::string> unfinishedGame();

struct CommandEntry {
    Command command;
    std::string_view name;    ///< empty if it is not chosen by a word of its own
    std::string_view operand; ///< in brackets if it may be left out
    std::string_view summary;
    void (*run)(const Options&);
};

/// In the order of Command.
inline constexpr auto commandTable = std::to_array<CommandEntry>({
    {Command::menu, "", "", "", runMenu},
    {Command::play, "", "", "", runPlay},
    {Command::resume, "resume", "[FILE]", "go on with the latest unfinished game, or that one",
     runResume},
    {Command::replay, "replay", "[FILE]", "watch the latest game again, or that one", runReplay},
    {Command::review, "review", "[FILE]",
     "find the worst decisions of the latest game, or that one", runReview},
    {Command::scores, "scores", "", "show wins, streaks and best games", runScores},
    {Command::simulate, "simulate", "GAME", "have a bot play many games, and count its wins",
     runSimulate},
    {Command::manual, "manual", "[GAME]", "print a manual page in roff", runManual},
    {Command::completions, "completions", "bash|zsh|fish",
     "print a completion script for that shell", runCompletions},
});

constexpr const CommandEntry& entryOf(Command command) {
    return commandTable[indexOf(command)];
}

} // namespace wilds
