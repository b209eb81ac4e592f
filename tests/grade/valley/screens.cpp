// What a valley shows.

#include "valley/Picture.hpp"

namespace grading {
namespace {

std::string displayed(const Valley& valley, const std::string& message = "") {
    valley.display(message);
    return screenNow();
}

} // namespace

RULE("The display shows empty squares, dinosaurs and the player") {
    const Valley valley = Valley::make(2, 5);
    addPlayer(valley, 2, 4);
    const std::array<int, 5> counts{1, 2, 8, 9, 12};
    for (int col = 1; col <= 5; ++col) {
        addDinosaurs(valley, 1, col, counts.at(static_cast<std::size_t>(col - 1)));
    }
    expectLines("the display of 1, 2, 8, 9 and 12 dinosaurs, with the player in row 2",
                displayed(valley), "D2899\n...@.\n");
}

RULE("The display shows the largest valley to its last row and column") {
    const Valley valley = valleyWithPlayer(maxRows, maxCols);
    addDinosaurs(valley, 1, maxCols);
    addDinosaurs(valley, maxRows, 1, 2);
    const std::string squares = Picture::in(displayed(valley), maxRows, maxCols).squares;
    expect("the four corners",
           std::string{squares[0], squares[maxCols - 1], squares[squares.size() - maxCols],
                       squares.back()},
           std::string(".D2@"));
}

RULE("The display shows a caught player as a star") {
    const Valley valley = Valley::make(1, 3);
    const Player player = addPlayer(valley, 1, 1);
    addDinosaurs(valley, 1, 2, 2);
    player.move(right.dir);
    player.setDead();
    const std::string screen = displayed(valley);
    expect("the display", Picture::in(screen, 1, 3).squares, std::string(".*."));
    expectLines("the display's last line", screen, "The player is dead.\n");
}

RULE("The display gives the message, the dinosaurs left and the player's age") {
    const Valley valley = valleyWithPlayer(2, 2);
    addDinosaurs(valley, 1, 1, 3);
    valley.player().stand();
    valley.player().stand();
    expectLines("the lines under the display", displayed(valley, "Hello"),
                "Hello\nThere are 3 dinosaurs remaining.\nThe player has lasted 2 steps.\n");
    expectLines("the display of a valley with no player", displayed(Valley::make(2, 2)),
                "There is no player.\n");
}

} // namespace grading
