#include "dinos/Game.hpp"

#include "core/Session.hpp"
#include "dinos/Player.hpp"
#include "dinos/Valley.hpp"
#include "dinos/ValleyView.hpp"
#include "dinos/fatal.hpp"
#include "dinos/questions.hpp"

using namespace wilds;
using namespace wilds::dinos;

namespace {

Position randomSquare(const Valley& valley) {
    const int row = randInt(1, valley.rows());
    return {row, randInt(1, valley.cols())};
}

Deed act(const Valley& valley, Action action) {
    Player& player = *valley.player();
    const Direction way = wayOf(action);
    Deed deed{action};
    if (isShot(action)) {
        deed.target = targetIn(valley, {player.row(), player.col()}, way);
        deed.hit = player.shoot(codeOf(way));
    } else if (isStep(action)) {
        player.move(codeOf(way));
    } else {
        player.stand();
    }
    return deed;
}

std::string messageFor(const Deed& deed) {
    if (!isShot(deed.action)) {
        return "";
    }
    return deed.hit ? "Hit!" : "Missed!";
}

Deal dealOf(const Valley& valley, Seed seed) {
    return {"dinos",
            {{"rows", std::to_string(valley.rows())},
             {"cols", std::to_string(valley.cols())},
             {"dinos", std::to_string(valley.dinosaurCount())}},
            seed};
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
    Valley& valley = *m_valley;
    const Player& player = *valley.player();

    session.host().begin(dealOf(valley, session.seed()));
    Deed deed;
    valley.display("");
    while (!player.isDead() && valley.dinosaurCount() > 0) {
        const ValleyView view(valley, deed);
        const auto answer = session.ask(moveQuestion, &view);
        if (!answer) {
            return;
        }
        deed = act(valley, actions[indexOf(*answer)]);
        valley.moveDinosaurs();
        valley.display(messageFor(deed));
    }
    session.host().print(player.isDead() ? "You lose.\n" : "You win.\n");
    session.host().finish({!player.isDead(), player.age(), valley.dinosaurCount()},
                          ValleyView(valley, deed));
}
