#pragma once

#include "catalog/GameEntry.hpp"

namespace wilds {

class Display;
struct Request;

struct Command {
    std::string_view name;
    std::string_view operand; ///< in brackets if it may be left out
    std::string_view summary;
    /// The names of those in programOptions() that it takes. GAME stands for the games' own.
    std::string_view options;
    /// Throws UsageError for a wrong command line, and std::runtime_error for any other failure.
    void (*run)(const Request&, Display&);
    bool viewer = false; ///< it is steered by single keys
    bool prints = false; ///< its output is for the shell, so the home screen ends for it
};

/// What there is to ask for.
struct Program {
    std::vector<GameEntry> games;
    Command home; ///< when the command line names neither a game nor a command
    Command play; ///< when it names a game
    std::vector<Command> commands;
};

/// One option as it was given.
struct Flag {
    const Option* option;
    const GameEntry* owner = nullptr; ///< null for one of programOptions()
    bool on = true;                   ///< false for --no-NAME
    std::string value{};
    bool isDefault = false; ///< it comes from WILDS_OPTIONS

    /// Dashes included.
    std::string spelling() const { return (on ? "--" : "--no-") + std::string(option->name); }
};

/// How many games a simulation plays unless it is told.
inline constexpr std::uint64_t usualGames = 1000;

enum class ColourUse : std::uint8_t { automatic, always, never };

/// What the user asked for.
struct Request {
    const Program* program = nullptr;
    std::string path;     ///< that the program was started by
    std::string defaults; ///< the text of WILDS_OPTIONS
    const Command* command = nullptr;
    const GameEntry* game = nullptr;
    std::optional<std::string> operand;
    std::vector<Flag> flags; ///< those that stand, in order; the members below come from them
    std::vector<std::string> overridden; ///< a sentence on each that was typed and does not stand
    bool help = false;
    bool version = false;

    std::optional<Seed> seed;
    std::string daily; ///< the date that the seed comes from

    bool plain = false;
    bool describe = false;
    ColourUse colour = ColourUse::automatic;
    bool ascii = false;
    bool keys = false;
    Keyset keyset = Keyset::udlr;

    bool resume = false;
    bool save = true;
    std::optional<std::string> record;
    bool check = false;

    bool coach = false;
    bool watch = false; ///< a bot plays
    std::optional<BotKind> bot;
    std::optional<BotKind> rival;
    std::optional<std::uint64_t> games;
    int threads = 0;
    bool json = false;

    bool fromHome() const { return command == &program->home; }

    /// Whether --NAME stands, and whether --no-NAME does.
    bool wants(std::string_view name) const { return stands("--" + std::string(name)); }
    bool declines(std::string_view name) const { return stands("--no-" + std::string(name)); }
    bool stands(std::string_view spelling) const;

    BotKind chosenBot() const { return bot.value_or(bestBotOf(*game)); }

    /// Those of the game.
    std::vector<Setting> settings() const;

    /// It has a fresh seed unless one was asked for.
    Deal deal() const { return {std::string(game->name), settings(), seed ? *seed : freshSeed()}; }

    /// Adds a flag, in place of those that it overrides.
    void add(const Flag& flag);
};

/// The options that belong to no game.
std::span<const Option> programOptions();

/// Whether one command line may not hold both.
bool conflict(const Flag& flag, const Flag& other);

} // namespace wilds
