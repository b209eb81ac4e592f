// What a valley shows.

#include "valley/Picture.hpp"

#include <algorithm>

namespace grading {
namespace {

std::string displayed(const Valley& valley, const std::string& message = "") {
    valley.display(message);
    return '\n' + screenNow();
}

/// It has no more rows than those.
void expectBoard(const Scene& scene, const std::string& screen) {
    const std::string board = scene.board();
    expectLines("display()", screen, board);
    const std::size_t start = screen.find(board);
    const std::string above = linesOf(screen.substr(0, start)).back();
    const std::string below = linesOf(screen.substr(start + board.size()) + '\n').front();
    for (const std::string& line : {above, below}) {
        const auto isWord = [](unsigned char c) { return std::islower(c) != 0 || c == ' '; };
        if (line.size() == static_cast<std::size_t>(scene.cols) &&
            std::none_of(line.begin(), line.end(), isWord)) {
            fail("display() printed a row too many: " + line);
        }
    }
    if (screen[start - 1] != '\n') {
        fail("display() printed this before its first row: " + above);
    }
}

/// Whether each square is empty, or has dinosaurs, the player or both.
std::string outlineOf(const Scene& scene) {
    std::string board = scene.board();
    std::replace_if(
        board.begin(), board.end(), [](char c) { return c >= '0' && c <= '9'; }, 'D');
    return board;
}

} // namespace

RULE("The display shows empty squares, dinosaurs and the player") {
    tryScenesApart(
        [](const Scene& scene) {
            if (scene.rows < maxRows && scene.cols < maxCols) {
                expectBoard(scene, displayed(scene.build()));
            }
        },
        400);
}

RULE("The display shows the largest valley to its last row and column") {
    const Scene scene{maxRows, maxCols, {maxRows, maxCols}, {{1, maxCols}, {maxRows, 1}, {2, 1}}};
    expectLines("display() of 20 by 40, with a dinosaur or the player in three corners",
                outlineOf(sceneIn(displayed(scene.build()), maxRows, maxCols)), outlineOf(scene));
}

RULE("The display shows a caught player as a star") {
    tryScenesApart(
        [](const Scene& scene) {
            const Square to = scene.stepFrom(scene.player, scene.move);
            if (scene.countAt(to) == 0) {
                return;
            }
            // If he cannot walk to a dinosaur, one is brought to him.
            const Valley valley = scene.build();
            valley.player().move(scene.move.dir);
            if (const Square at = squareOf(valley.player()); at != to) {
                valley.addDinosaur(at.row, at.col);
            }
            valley.player().setDead();
            const std::string screen = displayed(valley);
            const Scene shown = sceneIn(screen, scene.rows, scene.cols);
            expect("the square of the player in display(), once a dinosaur has caught him there",
                   shown.isCaught() ? '*' : '@', '*');
            if (valley.player().isDead()) {
                valley.player().stand(); // as in a game, he has had a turn
                expectLines("the display's last line", displayed(valley), "The player is dead.\n");
            } else {
                excuse("setDead does not make him dead.");
            }
        },
        100);
}

RULE("The display gives the message, the dinosaurs left and the player's age") {
    const auto expectBelow = [](const Valley& valley, const std::string& message,
                                const std::string& player) {
        const std::string lines = (message.empty() ? "" : message + '\n') + "There are " +
                                  std::to_string(valley.dinosaurCount()) +
                                  " dinosaurs remaining.\n" + player;
        const std::string screen = displayed(valley, message);
        expectLines("the lines under display(\"" + message + "\")", screen, lines);
        for (const char* words : {"no player", "has lasted", "is dead"}) {
            if (contains(screen, words) && !contains(lines, words)) {
                fail(std::string("display() should not say \"") + words + "\" here:" + screen);
            }
        }
    };
    const Valley valley = Scene{2, 3, {2, 2}, {{1, 1}}}.build();
    for (const std::string message : {"", "Hit!", "", "Hello"}) {
        const int age = valley.player().age();
        expectBelow(valley, message,
                    age > 0 ? "The player has lasted " + std::to_string(age) + " steps.\n" : "");
        valley.addDinosaur(1, 3);
        valley.player().stand();
    }
    expectBelow(Valley::make(2, 2), "", "There is no player.\n");
    if (valley.player().age() != 4) {
        excuse("Player::age does not give the right age.");
    }
}

} // namespace grading
