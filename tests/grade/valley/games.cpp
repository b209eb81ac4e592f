// What a game does with the lines that are typed into it. These rules go by the squares of the
// display, and not by its words, which have a rule of their own.

#include "trial/calls.hpp"
#include "valley/Picture.hpp"

#include <algorithm>
#include <cstdlib>
#include <set>

namespace grading {
namespace {

constexpr Way standing{0, "", '\0', 0, 0};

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
        fail("A game that was made with dinosaurs ended before it had read a move from cin.");
    }
    return screens;
}

void requireDinosaursShown() {
    const Valley valley = valleyWithPlayer(2, 2);
    valley.addDinosaur(1, 1);
    valley.display("");
    if (!Picture::in(screenNow(), 2, 2).hasDinosaur()) {
        fail("A dinosaur that is added does not show in the display, so there is no telling what a "
             "game does with it.");
    }
}

/// A game with one dinosaur. One that is dealt on the player has failed a rule already.
std::vector<std::string> duel(int rows, int cols, const std::vector<std::string>& lines) {
    for (int game = 0; game < 50; ++game) {
        std::vector<std::string> screens = played(rows, cols, 1, lines);
        const Picture first = Picture::in(screens[0], rows, cols);
        if (first.hasDinosaur() && !first.isCaught()) {
            return screens;
        }
    }
    fail("A new game with one dinosaur never shows it on a square of its own.");
}

/// Nothing if no line seems to give it.
std::optional<int> ageOn(const std::string& screen) {
    for (const std::string& line : linesOf(screen)) {
        const std::size_t digit = line.find_first_of("0123456789");
        if (digit != std::string::npos && (contains(line, "asted") || contains(line, " steps"))) {
            return std::atoi(line.c_str() + digit);
        }
    }
    return std::nullopt;
}

bool displaysAge() {
    const Valley valley = valleyWithPlayer(1, 1);
    valley.player().stand();
    valley.display("");
    return ageOn(screenNow()) == 1;
}

std::string typing(const std::string& line) {
    return line.empty() ? "an empty line" : '"' + line + '"';
}

} // namespace

GIVEN_RULE("decodeDirection turns u, d, l and r into directions") {
    for (const Way& way : ways) {
        expect(std::string("decodeDirection('") + way.letter + "')",
               Game::decode(way.letter, way.dir), way.dir);
    }
    expect("decodeDirection('x')", Game::decode('x', -1), -1);
}

RULE("A game starts with all its dinosaurs, and none on the player") {
    for (int game = 0; game < 20; ++game) {
        const std::string squares = Picture::in(played(1, 2, 5, {})[0], 1, 2).squares;
        expect("a 1 by 2 game with 5 dinosaurs", squares,
               std::string(squares[0] == '@' ? "@5" : "5@"));
    }
}

RULE("In a game, u, d, l and r move the player, and an empty line stands") {
    constexpr int side = 9;
    const bool hasAge = displaysAge();
    for (const Way& way : {up, down, left, right, standing}) {
        const std::string line(way.letter == '\0' ? 0 : 1, way.letter);
        for (int game = 0; game < 10; ++game) {
            const std::vector<std::string> screens = played(side, side, 1, {line});
            const auto [row, col] = Picture::in(screens[0], side, side).player();
            const auto [newRow, newCol] = Picture::in(screens[1], side, side).player();
            // What Player does with the move has its own rules.
            const Player twin = addPlayer(Valley::make(side, side), row, col);
            if (line.empty()) {
                twin.stand();
            } else {
                twin.move(way.dir);
            }
            const std::string when = " after typing " + typing(line) + " at " + square(row, col);
            expect("the player's square" + when, square(newRow, newCol),
                   square(twin.row(), twin.col()));
            if (hasAge) {
                expect("the steps that the player has lasted" + when, ageOn(screens[1]).value_or(0),
                       twin.age());
            }
        }
    }
}

RULE("In a game, su, sd, sl and sr shoot, and say Hit! or Missed!") {
    requireDinosaursShown();
    for (const Way& way : ways) {
        const std::string line{'s', way.letter};
        int hits = 0;
        int hitsInLine = 0;
        for (int game = 0; game < 500 && (hitsInLine < 2 || game < 20); ++game) {
            const std::vector<std::string> screens = duel(3, 3, {line, ""});
            const Picture before = Picture::in(screens[0], 3, 3);
            const bool hit = !Picture::in(screens[1], 3, 3).hasDinosaur();
            if (contains(screens[1], "Hit!") != hit || contains(screens[1], "Missed!") == hit) {
                fail(typing(line) +
                     (hit ? " removed the only dinosaur, so the message should be Hit!"
                          : " removed no dinosaur, so the message should be Missed!") +
                     " This was printed:\n" + screens[1]);
            }
            if (screens.size() > 2 && contains(screens[2], "Missed!")) {
                fail("Missed! is shown again on the turn after the shot. Clear the message once it "
                     "has been shown.");
            }
            hits += hit ? 1 : 0;
            hitsInLine += hit && before.hasDinosaurInLine(way) ? 1 : 0;
        }
        if (hitsInLine == 0) {
            fail("In 500 games, " + typing(line) +
                 (hits == 0 ? " never hit."
                            : " hit only dinosaurs that were in another direction."));
        }
    }
}

RULE("In a game, the dinosaurs move after every turn") {
    requireDinosaursShown();
    constexpr int side = 9;
    for (const std::string line : {"", "u", "d", "l", "r", "su", "sd", "sl", "sr"}) {
        bool moved = false;
        for (int game = 0; game < 30 && !moved; ++game) {
            const std::vector<std::string> screens = duel(side, side, {line});
            const Picture after = Picture::in(screens[1], side, side);
            moved = after.hasDinosaur() &&
                    after.dinosaurs() != Picture::in(screens[0], side, side).dinosaurs();
        }
        if (!moved) {
            fail("In 30 games, the dinosaur never moved after " + typing(line) +
                 " was typed. Game::play must call moveDinosaurs after every kind of turn.");
        }
    }
}

RULE("In a game, a line that is no move takes no turn") {
    constexpr int side = 9;
    for (const std::string line : {"x", "s", "sx"}) {
        const std::vector<std::string> screens = played(side, side, 5, {line, ""});
        const std::optional<Picture> again = Picture::find(screens[1], side, side);
        if (screens.size() < 3) {
            fail("The game ended when " + typing(line) + " was typed. It should ask again.");
        }
        if ((again && again->squares != Picture::in(screens[0], side, side).squares) ||
            ageOn(screens[2]) > 1) {
            fail(typing(line) +
                 " is no move, but it took a turn. Nobody should move or grow older.");
        }
    }
}

RULE("A game is won when no dinosaur is left, and lost when the player is caught") {
    requireDinosaursShown();
    std::vector<std::string> shots;
    for (int turn = 0; turn < 100; ++turn) {
        shots.insert(shots.end(), {"sl", "sr"});
    }
    std::set<bool> endings;
    for (int game = 0; game < 100; ++game) {
        const std::vector<std::string> screens = duel(1, 2, shots);
        for (std::size_t turn = 1; turn + 1 < screens.size(); ++turn) {
            const Picture picture = Picture::in(screens[turn], 1, 2);
            if (picture.isCaught() || !picture.hasDinosaur()) {
                fail(std::string("The game asked for another move after ") +
                     (picture.isCaught() ? "the player was caught."
                                         : "the last dinosaur was gone."));
            }
        }
        if (screens.size() > shots.size()) {
            fail("A game of 1 by 2 with one dinosaur had not ended after 200 shots, left and right "
                 "in turn.");
        }
        const bool cleared = !Picture::in(screens.back(), 1, 2).hasDinosaur();
        expectLines(cleared ? "the end of a game with no dinosaur left"
                            : "the end of a game with a dinosaur left",
                    screens.back(), cleared ? "You win.\n" : "You lose.\n");
        endings.insert(cleared);
    }
    if (endings.size() < 2) {
        fail(std::string("Of 100 games of 1 by 2 with one dinosaur, none was ") +
             (*endings.begin() ? "lost." : "won."));
    }
}

RULE("main plays a game") {
    const auto passIfPlaying = [] {
        const std::string screen = screenNow();
        if (contains(screen, "@") || contains(screen, " remaining") || contains(screen, "Move (")) {
            pass();
        }
    };
    // Some greet the player first, or ask for the valley's size.
    const std::vector<std::string> replies{"5", "5", "5", "y", "", "1", "yes"};
    const std::string unanswered =
        "main asks questions that the grader cannot answer, before it starts a game.";
    std::size_t asked = 0;
    typeFrom([&] {
        passIfPlaying();
        if (asked == replies.size()) {
            needsLook(unanswered);
        }
        return replies[asked++];
    });
    runMain();
    passIfPlaying();
    if (asked > 0) {
        needsLook(unanswered);
    }
    fail("main ended without showing a valley. It must make a Game and call its play().");
}

} // namespace grading
