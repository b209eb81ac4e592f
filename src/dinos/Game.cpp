#include "dinos/Game.hpp"

#include "core/Session.hpp"
#include "dinos/Player.hpp"
#include "dinos/Valley.hpp"
#include "dinos/fatal.hpp"
#include "dinos/questions.hpp"

using namespace wilds;
using namespace wilds::dinos;

namespace {

Position randomSquare(const Valley& valley) {
    const int row = randInt(1, valley.rows());
    return {row, randInt(1, valley.cols())};
}

/// Carries out the player's action and returns what there is to say about it.
std::string act(Player& player, Action action) {
    if (isShot(action)) {
        return player.shoot(codeOf(wayOf(action))) ? "Hit!" : "Missed!";
    }
    if (isStep(action)) {
        player.move(codeOf(wayOf(action)));
    } else {
        player.stand();
    }
    return "";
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
    while (m_valley->dinosaurCount() < nDinos) {
        if (const Position at = randomSquare(*m_valley); at != start) {
            m_valley->addDinosaur(at.row, at.col);
        }
    }
}

Game::~Game() = default;

void Game::play() {
    Session& session = Session::current();
    Player& player = *m_valley->player();

    m_valley->display("");
    while (!player.isDead() && m_valley->dinosaurCount() > 0) {
        const auto answer = session.ask(moveQuestion, nullptr);
        if (!answer) {
            return;
        }
        const std::string message = act(player, actions[indexOf(*answer)]);
        m_valley->moveDinosaurs();
        m_valley->display(message);
    }
    session.host().print(player.isDead() ? "You lose.\n" : "You win.\n");
}
