// What a game does with the lines that are typed into it. These rules go by the squares of the
// display, and not by its words, which have a rule of their own.

#include "trial/calls.hpp"
#include "valley/Picture.hpp"

#include <algorithm>
#include <cstdlib>
#include <set>

namespace grading {
namespace {

using Lines = std::vector<std::string>;

const Lines steps{"", "u", "d", "l", "r"};
const Lines everyMove{"", "u", "d", "l", "r", "su", "sd", "sl", "sr"};

/// What a game prints before each line that it reads, and after the last. It is then told to quit.
Lines played(Square size, int dinosaurs, Lines lines) {
    Lines screens;
    lines.emplace_back("q");
    typeFrom([&] {
        if (screens.size() == lines.size()) {
            fail("Game::play went on reading after q was typed.");
        }
        screens.push_back(screenNow());
        enter("Game::play"); // it has made progress
        return lines[screens.size() - 1];
    });
    Game::make(size.row, size.col, dinosaurs).play();
    screens.push_back(screenNow());
    if (screens.size() == 1 && dinosaurs > 0) {
        fail("A game that was made with dinosaurs ended before it had read a move from cin.");
    }
    return screens;
}

/// Ends the trial as excused unless the display shows up to that many dinosaurs, and a star.
void requireDisplay(std::size_t most) {
    const char* otherwise = "A game is checked by its display, which has a fault of its own.";
    const auto read = [&](const Scene& scene, const Valley& valley) {
        if (scene.dinosaurs.size() <= most) {
            valley.display("");
            expect("", sceneIn(screenNow(), scene.rows, scene.cols).board(), scene.board());
        }
    };
    const Valley caught = Scene{1, 2, {1, 1}, {{1, 2}}}.build();
    caught.player().move(right.dir);
    caught.player().setDead();
    const Scene star{1, 2, squareOf(caught.player()), {{1, 2}}};
    const bool isRight = areRead(otherwise, read) &&
                         (!star.isCaught() || isReliable(otherwise, [&] { read(star, caught); }));
    played({2, 3}, 1, {}); // that much can be seen without it
    if (!isRight) {
        pass();
    }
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

struct Turn {
    Scene before; ///< with the move that the line names, if it names one
    std::string line;
    std::string screen; ///< all that was then printed
    Scene after;
    int age; ///< before it, as it was shown
    bool isLast;
};

/// Plays those lines at random, in games from the smallest up, and checks each turn.
void tryTurns(const Lines& choices, const std::function<void(const Turn&)>& check) {
    requireDisplay(2);
    constexpr std::array<Square, 6> sizes{{{1, 2}, {2, 1}, {2, 3}, {3, 2}, {4, 6}, {6, 4}}};
    for (std::size_t game = 0; game < 120; ++game) {
        const Square size = sizes.at(game / 20);
        Lines lines(game < 80 ? 10 : 4);
        for (std::string& line : lines) {
            line = choices.at(static_cast<std::size_t>(between(1, 1000)) % choices.size());
        }
        setScene("");
        const std::size_t dinosaurs = game % 3 == 2 ? 2 : 1;
        const Lines screens = played(size, static_cast<int>(dinosaurs), lines);
        Turn turn{};
        turn.after = sceneIn(screens[0], size.row, size.col);
        // A game that is dealt with the player caught has failed a rule already.
        for (std::size_t i = 0;
             i < lines.size() && i + 1 < screens.size() && !turn.after.isCaught(); ++i) {
            turn = {turn.after,
                    lines[i],
                    screens[i + 1],
                    turn.after,
                    ageOn(turn.screen).value_or(turn.age),
                    i + 2 == screens.size()};
            for (const Move& move : moves) {
                turn.before.move = contains(lines[i], {move.letter}) ? move : turn.before.move;
            }
            setScene("In this game, \"" + lines[i] + "\" was typed:\n" +
                     indented(turn.before.board()));
            turn.after = std::count(everyMove.begin(), everyMove.end(), lines[i]) > 0
                             ? sceneIn(turn.screen, size.row, size.col)
                             : findScene(turn.screen, size.row, size.col).value_or(turn.before);
            if (i > 0 || turn.before.dinosaurs.size() >= dinosaurs) { // or one is under the player
                check(turn);
            }
        }
    }
    setScene("");
}

/// Whether the solution's own Player could hit anything from there.
bool canHit(const Scene& scene) {
    const Player player = scene.build().player();
    for (int shot = 0; shot < patience; ++shot) {
        if (player.shoot(scene.move.dir)) {
            return true;
        }
    }
    return false;
}

/// The trial passes as soon as a game ends in that way.
void seekEnding(bool isWin) {
    tryTurns(everyMove, [&](const Turn& turn) {
        if (turn.isLast && turn.after.dinosaurs.empty() == isWin &&
            !contains(turn.screen, isWin ? "You lose" : "You win")) {
            pass();
        }
    });
}

} // namespace

GIVEN_RULE("decodeDirection turns u, d, l and r into directions") {
    for (const Move& move : moves) {
        expect(std::string("decodeDirection('") + move.letter + "')",
               Game::decode(move.letter, move.dir), move.dir);
    }
    expect("decodeDirection('x')", Game::decode('x', -1), -1);
}

RULE("A game starts with all its dinosaurs, and none on the player") {
    requireDisplay(8);
    for (const auto& [size, dinosaurs] : {std::pair(Square{1, 2}, 5),
                                          {{2, 1}, 1},
                                          {{2, 3}, 8},
                                          {{3, 2}, 8},
                                          {{1, 1}, 0},
                                          {{maxRows, maxCols}, maxDinosaurs}}) {
        const std::string game = "Game(" + std::to_string(size.row) + ", " +
                                 std::to_string(size.col) + ", " + std::to_string(dinosaurs) + ')';
        // In a small one, the player and a dinosaur must come to be on every pair of squares.
        const auto area = static_cast<std::size_t>(size.row) * static_cast<std::size_t>(size.col);
        std::set<std::pair<Square, Square>> pairs;
        for (int count = 0; count < 3 || (area < 9 && pairs.size() < area * (area - 1)); ++count) {
            if (count == 300) {
                fail("In 300 deals of " + game +
                     ", the player or the dinosaurs never started on "
                     "some of the squares. Every square should be as likely.");
            }
            const Scene scene = sceneIn(played(size, dinosaurs, {})[0], size.row, size.col);
            if (scene.isCaught() || static_cast<int>(scene.dinosaurs.size()) != dinosaurs) {
                fail(game + " began like this:\n" + indented(scene.board()));
            }
            for (const Square at : scene.dinosaurs) {
                pairs.emplace(scene.player, at);
            }
        }
    }
}

RULE("In a game, u, d, l and r move the player, and an empty line stands") {
    tryTurns(steps, [](const Turn& turn) {
        const Scene& scene = turn.before;
        const Square to =
            turn.line.empty() ? scene.player : scene.stepFrom(scene.player, scene.move);
        const std::optional<int> age = ageOn(turn.screen);
        if (turn.after.player == to && age == turn.age + 1) {
            return;
        }
        // What Player and the display make of the move have their own rules.
        const Valley twin = Scene{scene.rows, scene.cols, scene.player}.build();
        turn.line.empty() ? twin.player().stand() : twin.player().move(scene.move.dir);
        twin.display("");
        const bool showsAge = ageOn(screenNow()) == 1;
        if (turn.after.player != squareOf(twin.player())) {
            expect("the player's square", turn.after.player.name(), to.name());
        }
        if (age != turn.age + 1 && showsAge) {
            expect("the steps that he has lasted", age.value_or(0), turn.age + 1);
        }
        excuse("This is checked with Player's functions and the display, and one is wrong.");
    });
}

RULE("In a game, su, sd, sl and sr shoot, and say Hit! or Missed!") {
    std::set<std::string> hitting;
    tryTurns({"su", "sd", "sl", "sr", "su", "sd", "sl", "sr", ""}, [&](const Turn& turn) {
        const bool saysHit = contains(turn.screen, "Hit!");
        const bool hit = turn.after.isCaught()
                             ? saysHit // a star hides how many there are
                             : turn.after.dinosaurs.size() < turn.before.dinosaurs.size();
        const std::string should = turn.line.empty() ? "none" : hit ? "Hit!" : "Missed!";
        expect<std::string>("the message, with " + std::to_string(turn.after.dinosaurs.size()) +
                                " left",
                            saysHit                            ? "Hit!"
                            : contains(turn.screen, "Missed!") ? "Missed!"
                                                               : "none",
                            should);
        expect("the player's square", turn.after.player.name(), turn.before.player.name());
        if (hit && !canHit(turn.before)) {
            fail("That hit a dinosaur in another direction.");
        }
        hitting.insert(hit ? turn.line : "");
    });
    for (const Move& move : moves) {
        if (const std::string line{'s', move.letter}; hitting.count(line) == 0) {
            if (hitting.size() == 1 || canHit({3, 3, {2, 2}, {move.from({2, 2})}, move})) {
                fail("In 120 games, \"" + line + "\" never hit.");
            }
            excuse(std::string("Player::shoot(") + move.name + ") never hits the next square.");
        }
    }
}

RULE("In a game, the dinosaurs move after every turn") {
    std::set<std::string> moving;
    tryTurns(everyMove, [&](const Turn& turn) {
        if (turn.after.dinosaurs.size() == turn.before.dinosaurs.size() &&
            turn.after.dinosaurs != turn.before.dinosaurs) {
            moving.insert(turn.line);
        }
    });
    for (const std::string& line : everyMove) {
        if (moving.count(line) == 0) {
            fail("In 120 games, no dinosaur ever moved after \"" + line +
                 "\" was typed. Game::play must call moveDinosaurs after every kind of turn.");
        }
    }
}

RULE("In a game, a line that is no move takes no turn") {
    tryTurns({"x", "s", "sx"}, [](const Turn& turn) {
        if (turn.isLast || turn.after.board() != turn.before.board() || ageOn(turn.screen) > 0) {
            fail("That is no move, so it should only ask again. But it printed:\n" + turn.screen);
        }
    });
    const Lines screens = played({9, 9}, 1, {"x", "s", "sx", ""});
    if (screens.size() > 4 && ageOn(screens[4]) > 1) {
        fail("The player grew older when x, s and sx were typed, which are no moves.");
    }
}

RULE("A game is won when no dinosaur is left, and lost when the player is caught") {
    std::set<bool> endings;
    tryTurns(everyMove, [&](const Turn& turn) {
        const bool isCleared = turn.after.dinosaurs.empty();
        if (turn.isLast) {
            expectLines("the end of the game, with " + std::to_string(turn.after.dinosaurs.size()) +
                            " left",
                        turn.screen, isCleared ? "You win.\n" : "You lose.\n");
            endings.insert(isCleared);
        } else if (isCleared ? contains(turn.screen, "Hit!") : turn.after.isCaught()) {
            // Without a hit, the last one may be hidden under the player.
            fail(std::string("The game asked for another move after ") +
                 (isCleared ? "the last dinosaur was gone." : "the player was caught."));
        }
    });
    if (endings.size() < 2) {
        fail(std::string("Of 120 small games, none was ") +
             (endings.count(true) > 0 ? "lost." : "won."));
    }
    if (contains(played({9, 9}, 1, {}).back(), "You ")) {
        fail("A game that is left with q should be neither won nor lost.");
    }
}

ENDING("won") {
    seekEnding(true);
}

ENDING("lost") {
    seekEnding(false);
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
