#pragma once

#include "core/Advisor.hpp"
#include "core/Frame.hpp"
#include "launcher/Options.hpp"

#include <memory>
#include <span>
#include <vector>

namespace wilds {

/// A line of the menu: a game with some options.
struct Preset {
    std::string_view name;
    std::string_view summary;
    void (*apply)(Options&) = nullptr;
};

/// All that the launcher knows about a game.
struct GameEntry {
    std::string_view name;
    std::string_view summary;
    std::string_view rules; ///< paragraphs, one to a line
    std::span<const Control> controls;
    std::string_view examples; ///< command lines, one to a line
    std::span<const Preset> presets;

    /// Outcome::left in words.
    std::string (*remainder)(int left);
    /// Throws UsageError if the options cannot make a game.
    void (*check)(const Options&);
    /// Deals and plays in the current session.
    void (*play)(const Options&);
    std::unique_ptr<Bot> (*makeCarefulBot)();
    std::unique_ptr<Advisor> (*makeAdvisor)();
};

extern const GameEntry dinosEntry;
extern const GameEntry dogforestEntry;

inline constexpr std::array games{&dinosEntry, &dogforestEntry};

/// Null if there is no game of that name.
const GameEntry* findGame(std::string_view name);

std::vector<std::string> gameNames();

std::unique_ptr<Bot> makeBot(const GameEntry& game, BotKind kind);

/// For the rows of the table.
template <typename Base, typename Derived>
std::unique_ptr<Base> make() {
    return std::make_unique<Derived>();
}

} // namespace wilds
