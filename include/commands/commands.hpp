#pragma once

#include "play/Context.hpp"
#include "recording/VerifiedGame.hpp"
#include "recording/scores.hpp"
#include "terminal/Menu.hpp"

namespace wilds {

/// Does what the request asks for, after its warnings.
void carryOut(const Request& request, Screen& screen, Output& output);

// The commands, which take what to do from the context's request.
void runHome(const Context& context);
void runPlay(const Context& context);
void runResume(const Context& context);
void runReplay(const Context& context);
void runReview(const Context& context);
void runLearn(const Context& context);
void runPuzzles(const Context& context);
void runList(const Context& context);
void runScores(const Context& context);
void runSimulate(const Context& context);

// What they do, for a menu to call with the very thing that it described.
/// A bot plays if `watch` or the request says so. Throws UsageError if the game cannot be dealt.
void playGame(const Context& context, const GameEntry& game, const Deal& deal, bool watch = false);
/// Those parameters, over the user's options.
Deal dealOf(const Request& request, const GameEntry& game, const std::vector<DealParameter>& fixed);
/// The action of an item that plays the preset.
std::function<void()> playing(const Context& context, const GameEntry& game, const Preset& preset);
void resumeFile(const Context& context, const std::filesystem::path& file);
void replayFile(const Context& context, const std::filesystem::path& file);
Menu::Item reviewItem(const Context& context, const std::filesystem::path& file);
/// Offers that day's puzzles, and those without end. The games must have puzzles.
void offerPuzzles(const Context& context, Day day);
Menu::Item puzzlesItem(const Context& context, const TriesByDay& tries, Day day);
/// Its actions need the context.
Menu homeMenu(const Context& context);
/// Adds that day's puzzles and games and the way to the earlier ones, and puts the run of days in
/// the corner.
void addDailies(Menu& menu, const Context& context, const SavedGames& saved,
                const TriesByDay& tries, Day day);
/// The saved games, as a menu.
void browseGames(const Context& context);
void changeSettings(const Context& context);
/// A form for the numbers that shape the game.
void designGame(const Context& context, const GameEntry& game);

/// Whether a list is to be printed in the lines that scripts read, which never change.
bool isForScripts(const Context& context);

/// The saved games. Each file that is skipped gets a remark.
SavedGames readSavedGamesFor(const Context& context);

/// What the user chose in a menu, or typed instead.
struct Pick {
    const Menu::Item* item = nullptr;
    std::string text{};
};

/// On the full screen or by lines. Nothing if the user leaves.
std::optional<Pick> pickFrom(Menu& menu, const Display& display);

/// Asks under the menu until the option accepts what is typed. Nothing if the user goes back.
std::optional<std::string> askForValue(const Menu& menu, const Option& option,
                                       const Display& display);

/// Asks until an item is chosen, moves the cursor there, and does any action that it has. False if
/// the user leaves.
bool offer(Menu& menu, const Display& display);

} // namespace wilds
