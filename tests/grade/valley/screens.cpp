// What a valley shows, and what a game does with the lines that are typed into it.

#include "trial/calls.hpp"
#include "valley/support.hpp"

#include <algorithm>
#include <map>

namespace grading {
namespace {

/// The assignment draws a dinosaur as D in its text, and as Z in a comment. Either will do.
std::string screenNow() {
    std::string text = printed();
    std::replace(text.begin(), text.end(), 'Z', 'D');
    return text;
}

std::string displayed(const Valley& valley, const std::string& message = "") {
    valley.display(message);
    return screenNow();
}

/// The squares of a display. It overlooks stray spaces, which have a rule of their own.
class Picture {
public:
    Picture(const std::string& screen, int rows, int cols) : m_cols(cols) {
        const auto width = static_cast<std::size_t>(cols);
        for (std::string line : linesOf(screen)) {
            line.erase(std::remove(line.begin(), line.end(), ' '), line.end());
            line.erase(0, line.find(':') + 1); // the first row may follow a prompt
            const bool hasWord = std::count_if(line.begin(), line.end(),
                                               [](char c) { return c >= 'a' && c <= 'z'; }) > 2;
            squares += line.size() == width && !hasWord ? line : "";
        }
        if (squares.size() != static_cast<std::size_t>(rows) * width) {
            fail("There should be a display of " + std::to_string(rows) + " rows and " +
                 std::to_string(cols) + " columns here, but this was printed:\n" +
                 screen.substr(0, 900));
        }
    }

    std::pair<int, int> player() const {
        const std::size_t place = squares.find_first_of("@*");
        expect("whether the display shows the player", place != std::string::npos, true);
        return {static_cast<int>(place) / m_cols + 1, static_cast<int>(place) % m_cols + 1};
    }

    bool hasDinosaurInLine(const Way& way) const {
        const int rows = static_cast<int>(squares.size()) / m_cols;
        auto [row, col] = player();
        while ((row += way.rows) >= 1 && row <= rows && (col += way.cols) >= 1 && col <= m_cols) {
            const int place = (row - 1) * m_cols + col - 1;
            if (squares[static_cast<std::size_t>(place)] != '.') {
                return true;
            }
        }
        return false;
    }

    std::string squares;

private:
    int m_cols;
};

/// What a game prints before each line that it reads, and after the last. It is then told to quit.
std::vector<std::string> played(int rows, int cols, int dinosaurs, std::vector<std::string> lines) {
    std::vector<std::string> screens;
    lines.emplace_back("q");
    typeFrom([&] {
        if (screens.size() == lines.size()) {
            fail("Game::play went on reading after q was typed.");
        }
        screens.push_back(screenNow());
        enter("Game::play"); // it has made progress
        return lines[screens.size() - 1];
    });
    Game::make(rows, cols, dinosaurs).play();
    screens.push_back(screenNow());
    if (screens.size() == 1 && dinosaurs > 0) {
        fail("Game::play returned without reading a move from cin.");
    }
    return screens;
}

/// The first number after those words. -1 if the words are not there.
int numberAfter(const std::string& words, const std::string& screen) {
    const std::size_t at = screen.find(words);
    return at == std::string::npos ? -1 : std::atoi(screen.c_str() + at + words.size());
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
    const std::string squares = Picture(displayed(valley), maxRows, maxCols).squares;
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
    expect("the display", Picture(screen, 1, 3).squares, std::string(".*."));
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

RULE("decodeDirection turns u, d, l and r into directions") {
    for (const Way& way : ways) {
        expect(std::string("decodeDirection('") + way.letter + "')",
               Game::decode(way.letter, way.dir), way.dir);
    }
    expect("decodeDirection('x')", Game::decode('x', -1), -1);
}

RULE("A game starts with all its dinosaurs, and none on the player") {
    for (int game = 0; game < 20; ++game) {
        const std::string squares = Picture(played(1, 2, 5, {})[0], 1, 2).squares;
        expect("a 1 by 2 game with 5 dinosaurs", squares,
               std::string(squares[0] == '@' ? "@5" : "5@"));
    }
}

RULE("In a game, u, d, l and r move the player, and an empty line stands") {
    constexpr int side = 9;
    for (const Way& way : {up, down, left, right, Way{0, "", '\0', 0, 0}}) {
        const std::string line(way.letter == '\0' ? 0 : 1, way.letter);
        for (int game = 0; game < 10; ++game) {
            const std::vector<std::string> screens = played(side, side, 1, {line});
            const auto [row, col] = Picture(screens[0], side, side).player();
            const auto [newRow, newCol] = Picture(screens[1], side, side).player();
            const std::string when = " after typing \"" + line + "\" at " + square(row, col);
            expect(
                "the player's square" + when, square(newRow, newCol),
                square(std::clamp(row + way.rows, 1, side), std::clamp(col + way.cols, 1, side)));
            expect("the steps that the player has lasted" + when,
                   numberAfter("lasted ", screens[1]), 1);
        }
    }
}

RULE("In a game, su, sd, sl and sr shoot, and say Hit! or Missed!") {
    constexpr int side = 7;
    constexpr int dinosaurs = 15;
    for (const Way& way : ways) {
        const std::string line{'s', way.letter};
        int hits = 0;
        for (int game = 0; game < 150 && (hits < 8 || game < 20); ++game) {
            const std::vector<std::string> screens = played(side, side, dinosaurs, {line, ""});
            const bool hit = numberAfter("There are ", screens[1]) == dinosaurs - 1;
            const std::string when =
                " after " + line + (hit ? " removed a dinosaur" : " removed none");
            expect("whether Hit! is shown" + when, contains(screens[1], "Hit!"), hit);
            expect("whether Missed! is shown" + when, contains(screens[1], "Missed!"), !hit);
            if (hit && !Picture(screens[0], side, side).hasDinosaurInLine(way)) {
                fail(line + " hit, though no dinosaur was that way:\n" + screens[0]);
            }
            const std::string next = screens.size() > 2 ? screens[2] : "";
            expect("whether the message stays for another turn",
                   contains(next, "Hit!") || contains(next, "Missed!"), false);
            hits += hit ? 1 : 0;
        }
        expect("whether " + line + " ever hit, in 150 games", hits > 0, true);
    }
}

RULE("In a game, a line that is no move takes no turn") {
    const std::vector<std::string> screens = played(9, 9, 1, {"x", "s", "sx", ""});
    expect("the steps that the player has lasted after x, s, sx and an empty line",
           numberAfter("lasted ", screens.at(std::min<std::size_t>(screens.size() - 1, 4))), 1);
}

RULE("A game is won when no dinosaur is left, and lost when the player is caught") {
    std::vector<std::string> shots;
    for (int turn = 0; turn < 100; ++turn) {
        shots.insert(shots.end(), {"sl", "sr"});
    }
    std::map<bool, int> endings;
    for (int game = 0; game < 200; ++game) {
        const std::string last = played(1, 2, 1, shots).back();
        const bool cleared = numberAfter("There are ", last) == 0;
        expectLines("the end of a game", last, cleared ? "You win.\n" : "You lose.\n");
        ++endings[cleared];
    }
    expect("whether 200 games had both wins and losses", endings.size() == 2, true);
}

} // namespace grading
