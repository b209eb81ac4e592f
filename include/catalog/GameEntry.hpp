#pragma once

#include "catalog/Keymap.hpp"
#include "catalog/Measure.hpp"
#include "catalog/Option.hpp"
#include "catalog/Puzzle.hpp"
#include "core/Advisor.hpp"
#include "core/Credit.hpp"

#include <memory>

namespace wilds {

/// An item of the home screen: a game with some parameters.
struct Preset {
    std::string name; ///< what can be typed to choose it
    std::string title;
    std::string summary;
    std::vector<DealParameter> parameters{};
};

/// A position that teaches one thing.
struct Lesson {
    std::string title;
    std::string teaching;
    std::vector<DealParameter> parameters;
    Seed seed;
    std::string answers{}; ///< that lead to it, with spaces between them
    std::string inWords{}; ///< what it needs of the board that a description leaves out
    bool isHunt = false;   ///< its answer is the command `hunt`, and not the advisor's move
};

/// All that the rest of the program knows about a game.
struct GameEntry {
    std::string name;
    std::string summary;
    std::string title = name;
    std::string goal{};              ///< what a game's first screen must say
    std::string story{};             ///< two or three lines, for where there is room too
    std::string rules;               ///< paragraphs, one to a line
    std::vector<HelpRow> examples{}; ///< command lines
    std::vector<Option> options{};
    std::vector<Preset> presets{};
    std::string place{}; ///< such as "valley", as in "Daily valley"
    std::optional<std::vector<DealParameter>>
        daily{}; ///< of its daily game, unless others are given
    std::vector<Lesson> lessons{};
    std::string basics{};               ///< the part of the rules that holds in a lesson too
    Preset gentle{};                    ///< the game that they lead on to
    bool hasForm = false;               ///< for choosing its numbers at home
    std::vector<HelpRow> controls{};    ///< what can be typed
    std::span<const KeyBinding> keys{}; ///< beyond the directions and sharedKeys

    Measure measure = chanceOfWinning();
    /// Whether a win is judged by what it leaves, against the advisor's plan from the start. Other
    /// wins are all alike, so only their streaks and their gambles are counted.
    bool hasPar = false;

    /// Outcome::left in words.
    std::string (*remainder)(int left);
    /// Plays in the current session, which has the deal's seed.
    void (*play)(const Deal&);

    // The rest may be left out.

    /// Throws UsageError if parameters that are each acceptable cannot make a game together.
    void (*check)(const Deal&) = [](const Deal&) {};
    /// Names a deal for a player, such as "Gentle valley".
    std::string (*describeDeal)(const Deal&) = nullptr;
    std::unique_ptr<Bot> (*makeCarefulBot)() = nullptr;
    std::unique_ptr<Advisor> (*makeAdvisor)() = nullptr;
    /// For `hunt`: the answer to a turn in which there is nothing to decide, and otherwise nothing.
    std::optional<Answer> (*huntingAnswer)(const View&) = nullptr;
    /// One line on a hunt that has come to this view, from that turn and that Outcome::left.
    std::string (*huntSummary)(const View&, int firstTurn, int leftThen) = nullptr;
    std::vector<PuzzleIdea> puzzleIdeas{};

    Option::Effect effectOf(const DealParameter& parameter) const;

    /// The game and those options that shape it and are not as usual, such as "dinos --dinos 40".
    std::string variantOf(const Deal& deal) const;
    /// Whether it is the daily game that the home screen offers, for any date.
    bool isHomeDaily(const Deal& deal) const;
    std::string titleOf(const Deal& deal) const;
    Deal withoutAids(Deal deal) const;
    /// As far as the deal itself tells.
    Credit creditOf(const Deal& deal) const;
    /// The command that deals the same game again.
    std::string commandFor(const Deal& deal) const;
    /// The command that deals that daily game on its day, such as "dinos --daily".
    std::string dailyCommandFor(const Deal& deal) const;
    /// Such as "won in 31 turns with 24 strength left".
    std::string resultOf(const Outcome& outcome) const;
};

/// Such as "won in 31 turns".
std::string resultInBrief(const Outcome& outcome);

using Games = std::span<const GameEntry>;

/// Null if there is no game of that name.
const GameEntry* findGame(Games games, std::string_view name);

std::vector<std::string> namesOf(Games games);

enum class BotKind : std::uint8_t { random, careful, best };

/// In the order of BotKind.
inline constexpr std::array<Choice, 3> botChoices{
    {{"random", "random"}, {"careful", "careful"}, {"best", "best"}}};

inline std::string nameOf(BotKind bot) {
    return std::string(botChoices[indexOf(bot)].name);
}

/// The strongest bot that the game has.
BotKind bestBotOf(const GameEntry& game);

/// Throws UsageError if the game has no such bot.
std::unique_ptr<Bot> makeBot(const GameEntry& game, BotKind kind);

/// For an entry's `makeCarefulBot` and `makeAdvisor`.
template <typename Base, typename Derived>
std::unique_ptr<Base> make() {
    return std::make_unique<Derived>();
}

} // namespace wilds
