#pragma once

#include "catalog/GameEntry.hpp"

namespace wilds {

struct Context;
struct OptionUsage;

/// What may follow a command's name. Only a game that is to be played must be given.
enum class Operand : std::uint8_t { none, game, gameToPlay, file, shell };

struct Command {
    enum class Id : std::uint8_t {
        home, ///< when the command line names neither a game nor a command
        play, ///< when it names a game
        learn,
        puzzles,
        resume,
        replay,
        review,
        list,
        scores,
        simulate,
        manual,
        completions
    };

    Id id;
    /// Throws UsageError for a wrong command line, and std::runtime_error for any other failure.
    void (*run)(const Context&);
    std::string name{};
    Operand operand = Operand::none;
    std::string summary{};
};

/// What there is to ask for.
struct Program {
    std::vector<GameEntry> games;
    Command home;
    Command play;
    std::vector<Command> commands;
};

/// Where an option was given. Each overrides those before it.
enum class Source : std::uint8_t { settingsFile, environment, homeScreen, commandLine };

/// An option, or its opposite, as the user may give it.
struct Flag {
    const Option* option;
    const OptionUsage* usage;
    const GameEntry* owner = nullptr; ///< null for one of the program's own
    bool on = true;                   ///< false for --no-NAME
    std::string value{};
    Source source = Source::commandLine;

    /// Dashes included.
    std::string spelling() const { return (on ? "--" : "--no-") + option->name; }
    bool isDefault() const { return source != Source::commandLine; }
};

/// How many games a simulation plays unless it is told.
inline constexpr std::uint64_t usualGames = 1000;

enum class ColourUse : std::uint8_t { automatic, always, never };
enum class Presentation : std::uint8_t { plain, described, fullScreen, json };

/// What the user asked for.
struct Request {
    const Program* program = nullptr;
    std::string path{}; ///< that the program was started by
    const Command* command = nullptr;
    const GameEntry* game = nullptr;
    std::optional<std::string> operand{};
    std::vector<Flag> given{}; ///< in the order of Source
    /// Whether the input and the output are both a terminal.
    bool onTerminal = false;

    // `settle` works out all that follows from the above.
    std::vector<Flag> flags{};           ///< those that stand
    std::vector<std::string> warnings{}; ///< a sentence on each that was typed and has no effect

    bool help = false;
    bool version = false;

    std::optional<Seed> seed{};
    std::optional<Day> day{}; ///< that the seed comes from

    bool plain = false;
    bool describe = false;
    bool json = false;
    ColourUse colour = ColourUse::automatic;
    bool ascii = false;
    bool pictures = false;
    std::optional<bool> keys{};
    Keyset keyset = Keyset::udlr;

    bool resume = false;
    std::optional<bool> save{};
    std::optional<std::string> record{};
    bool check = false;

    bool coach = false;
    bool watch = false; ///< one of our bots plays
    std::optional<BotKind> bot{};
    std::optional<BotKind> rival{};
    std::optional<std::uint64_t> games{};
    std::optional<std::uint64_t> threads{};

    /// A person may be asked anything. A pipe or a bot gets only the assignments' own questions.
    bool hasPerson() const { return onTerminal && !json; }
    /// Whether what is played goes into the user's own folder.
    bool savesGames() const { return save.value_or(true) && onTerminal; }
    Presentation presentation() const;

    BotKind botFor(const GameEntry& entry) const { return bot.value_or(bestBotOf(entry)); }

    /// Throws UsageError.
    void settle();

    /// With that game's options. It has a fresh seed unless one was asked for.
    Deal dealOf(const GameEntry& entry) const;
};

} // namespace wilds
