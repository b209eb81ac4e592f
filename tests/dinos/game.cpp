#include "dinos/dinos.hpp"
#include "support/catch.hpp"
#include "support/helpers.hpp"

using namespace wilds;
using namespace wilds::test;

namespace {

constexpr std::string_view prompt = "Move (u/d/l/r/su/sd/sl/sr/q or nothing): ";

std::string played(dinos::Setup setup, Seed seed, const std::string& input) {
    Desk desk(input, seed);
    Game(setup.rows, setup.cols, setup.dinosaurs).play();
    return desk.take();
}

} // namespace

TEST_CASE("A game draws row then column, and deals no dinosaur onto the player") {
    for (Seed seed = 0; seed < 50; ++seed) {
        Dice twin(seed);
        const auto square = [&] {
            const int row = twin.roll(0, 1);
            return indexOf(4 * row + twin.roll(0, 2));
        };
        std::string grid = "...\n...\n";
        grid[square()] = '@';
        std::size_t dinosaur = square();
        while (grid[dinosaur] == '@') {
            dinosaur = square();
        }
        grid[dinosaur] = 'D';
        CHECK(has(played({2, 3, 1}, seed, ""), grid));
    }
}

TEST_CASE("A game with no dinosaurs is won after one display") {
    const std::string text = played({1, 1, 0}, 1, "u\n");
    CHECK(text.ends_with("@\n\n\nThere are 0 dinosaurs remaining.\nYou win.\n"));
    CHECK_FALSE(has(text, prompt));
}

TEST_CASE("A refused move beeps, says what is accepted and changes nothing") {
    Desk desk("dog\nsu\n", 3);
    Game(15, 18, 100).play();
    std::string text = desk.take();
    const std::string beep = "\a\n" + std::string(prompt);
    REQUIRE(has(text, beep));
    CHECK(text.erase(text.find(beep), beep.size()) == played({}, 3, "su\n"));
    CHECK(occurrences(desk.err.str(), "\n") == 1);
}

TEST_CASE("Quitting the valley prints nothing more") {
    CHECK(played({}, 1, "q\nu\n").ends_with(prompt));
    CHECK(played({}, 1, "q\nu\n") == played({}, 1, ""));
}

TEST_CASE("Games end in a win or a loss, and the last turn counts") {
    int wins = 0;
    for (Seed seed = 0; seed < 200; ++seed) {
        const std::string text = played({1, 2, 1}, seed, repeated("sl\nsr\n", 100));
        const std::string age =
            "The player has lasted " + std::to_string(occurrences(text, prompt)) + " steps.\n";
        const bool won =
            text.ends_with("Hit!\nThere are 0 dinosaurs remaining.\n" + age + "You win.\n");
        const bool lost = text.ends_with("Missed!\nThere are 1 dinosaurs remaining.\n" + age +
                                         "The player is dead.\nYou lose.\n");
        REQUIRE(won != lost);
        wins += won ? 1 : 0;
    }
    CHECK(wins > 20);
    CHECK(wins < 180);
}
