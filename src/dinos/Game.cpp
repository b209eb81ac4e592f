#include "dinos/Game.hpp"

#include "dinos/Narrator.hpp"
#include "dinos/Player.hpp"
#include "dinos/Valley.hpp"
#include "dinos/fatal.hpp"

using namespace wilds;
using namespace wilds::dinos;

namespace {

Position randomSquare(const Valley& valley) {
    // We always draw the row first, so that a seed gives the same game on every system.
    const int row = randInt(1, valley.rows());
    const int col = randInt(1, valley.cols());
    return {row, col};
}

/// Does what the player chose, and returns the message for the display.
std::string perform(Player& player, Action action) {
    if (action == Action::stand) {
        player.stand();
        return "";
    }
    const int dir = codeOf(wayOf(action));
    if (isStep(action)) {
        player.move(dir);
        return "";
    }
    if (player.shoot(dir)) {
        return "Hit!";
    }
    return "Missed!";
}

} // namespace

Game::Game(int rows, int cols, int nDinos) {
    if (nDinos < 0) {
        fatal("***** Cannot create Game with negative number of Dinosaurs!");
    }
    if (nDinos > MAXDINOSAURS) {
        fatal("***** Trying to create Game with ", nDinos, " dinosaurs; only ", MAXDINOSAURS,
              " are allowed!");
    }
    if (!hasRoom({rows, cols, nDinos})) {
        fatal("***** Cannot create Game with nowhere to place the Dinosaurs!");
    }
    m_valley = std::make_unique<Valley>(rows, cols);

    const Position start = randomSquare(*m_valley);
    m_valley->addPlayer(start.row, start.col);

    // Dinosaurs may share a square. If we draw the player's square, we draw again.
    while (m_valley->dinosaurCount() < nDinos) {
        const Position square = randomSquare(*m_valley);
        if (square != start) {
            m_valley->addDinosaur(square.row, square.col);
        }
    }
}

// m_valley is a unique_ptr, so it deletes the valley.
Game::~Game() = default;

void Game::play() {
    Valley& valley = *m_valley;
    Player& player = *valley.player();
    Narrator narrator(valley);

    valley.display("");
    while (!player.isDead() && valley.dinosaurCount() > 0) {
        // This prints the prompt and calls getline until the player types a valid move. The loop
        // is Console::ask in src/core/Console.cpp, and both games use it.
        const std::optional<Action> action = narrator.askForAction();
        if (!action) {
            return; // the player quit
        }
        const std::string message = perform(player, *action);
        // The player can be caught only here. So it is safe to swap squares with a dinosaur.
        valley.moveDinosaurs();
        valley.display(message);
    }

    if (player.isDead()) {
        showText("You lose.\n");
    } else {
        showText("You win.\n");
    }
    narrator.announceResult();
}
