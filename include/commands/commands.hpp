#pragma once

#include "play/Display.hpp"
#include "recording/SavedGame.hpp"

namespace wilds {

void runHome(const Request& request, Display& display);
void runPlay(const Request& request, Display& display);
void runResume(const Request& request, Display& display);
void runReplay(const Request& request, Display& display);
void runReview(const Request& request, Display& display);
void runList(const Request& request, Display& display);
void runScores(const Request& request, Display& display);
void runSimulate(const Request& request, Display& display);

/// Does what the request asks for.
void carryOut(const Request& request, Display& display);

/// The saved games, as the items of a menu.
std::vector<Menu::Item> listOf(const Shelf& shelf);

/// The home screen's way to them. It returns the words of the command that the player wants
/// carried out, or none.
std::vector<std::string> browseGames(const Request& request, Display& display);

} // namespace wilds
