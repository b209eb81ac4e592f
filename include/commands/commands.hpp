#pragma once

#include "play/Display.hpp"
#include "play/review.hpp"
#include "recording/SavedGame.hpp"

namespace wilds {

void runHome(const Request& request);
void runPlay(const Request& request);
void runResume(const Request& request);
void runReplay(const Request& request);
void runReview(const Request& request);
void runScores(const Request& request);
void runSimulate(const Request& request);

// What `play` and `resume` do, on a display that outlasts them. The caller closes its console.
Parting playOn(Display& display, const Request& request);
Parting resumeOn(Display& display, const Request& request);

/// Opens the viewer. Nothing, unless the player went on to play from it.
std::optional<Parting> viewOn(Display& display, Request request, const PlayedGame& game,
                              Opening opening);

/// The review for a display that is not the full screen.
std::string reviewText(const Display& display, const SavedGame& game);

/// What the game that `wilds resume` would take is, in a few words.
std::optional<std::string> unfinishedGame(Games games);

} // namespace wilds
