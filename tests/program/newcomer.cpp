// The first five minutes, in the windows and on the terminals that people have.

#include "support/Household.hpp"
#include "support/catch.hpp"
#include "support/play.hpp"
#include "support/widgets.hpp"

using namespace wilds::test;

TEST_CASE("A first game opens with its story, and a stray Enter never moves in a daily") {
    Seat seat("wilds --seed 2");
    CHECK(has(seat.see("How to play"), "█"));
    seat.send("gentle\r");
    CHECK(has(seat.see("Dinosaurs  40"), "parachuted"));
    seat.send("su");
    CHECK_FALSE(has(seat.see("You shoot"), "parachuted"));

    const Household home;
    home.play("dinos --mini --seed 185", "a", winning);
    Seat regular("wilds", home.environment());
    regular.send(downKey + "\r\r");
    CHECK(has(regular.see("That key does nothing here."), "Turns      0"));
}

TEST_CASE("Tab says that it makes the game assisted, and the panel and the card go on saying so") {
    Seat seat("dinos --seed 1 --keys");
    seat.see("Tab hint (makes it assisted)");
    seat.send("\t");
    CHECK_FALSE(has(seat.see("This game is now assisted."), "Risk"));
    seat.send("\t");
    CHECK(has(seat.see("Risk   step"), "Dinosaur valley, assisted"));
    seat.send("d");
    CHECK(has(seat.see("You lose"), "It does not count: assisted."));
}

TEST_CASE("In a daily that still counts, the first Tab asks") {
    Seat seat("dinos --daily --keys");
    seat.send("\t\t\ru");
    seat.see("Take a hint?");
    seat.send("n");
    CHECK(has(seat.see("s then arrow"), "Dinosaur valley\n"));
    seat.send("\ty");
    CHECK(has(seat.see("Chance to win"), "Dinosaur valley, assisted"));
    seat.send("\t");
    seat.see("Risk   step");
}

TEST_CASE("At a wall, a wrong key is told which keys work") {
    Seat seat("dogforest --level h --seed 70 --keys");
    seat.send("ru");
    CHECK(has(seat.see("Press y or n."), "Knocking it down costs 6"));
    seat.send("y");
    seat.see("knocks down the wall");
}

TEST_CASE("The wall in question is one to break only if the hint says so") {
    Seat seat("dogforest --level h --seed 70 --keys");
    seat.send("r");
    CHECK_FALSE(has(seat.see("this wall"), "wall to break"));
    seat.send("\t");
    const std::string screen = seat.see("Expect to arrive");
    CHECK(has(screen, "Leave it standing.") == has(screen, "this wall"));
}

TEST_CASE("The form deals the valley that it shows, and says why it cannot") {
    Seat seat("wilds --seed 2");
    seat.send("own\r\r1\r\x1B[B\r1\rplay\r");
    seat.see("Valley of 100");
    seat.send("cols\r0\r");
    seat.see("will not do");
    seat.send("9\rdinos\r3\r\x1B[Cplay\r");
    CHECK(has(seat.see("Dinosaurs  4"), "┌" + repeated("─", 19) + "┐"));
}

TEST_CASE("The advisor can be watched from home") {
    Seat seat("wilds --seed 2");
    seat.send("watch\rmini\r");
    seat.see("Space pauses");
    seat.send("++++++");
    CHECK(has(seat.see("this deal again"), "by the best bot"));
}

TEST_CASE("From 50x20 up, nothing is cut short on the first screens") {
    for (const Window window : {Window{20, 50}, {20, 60}, {22, 70}, {24, 80}}) {
        Seat seat("wilds --seed 2", {}, window);
        const std::vector<std::pair<std::string, std::string>> steps{
            {"", "How to play"},        {"earlier\r", "Thu 24"},    {"qlearn\r\t", "The answer"},
            {"q", "How to play"},       {"settings\r", "Pictures"}, {"qown\r", "Play"},
            {"q1\r", "Dinosaurs  100"}, {"\t", "Chance to win"},    {"q4\r", "medium"},
            {"h", "Strength"},          {"\t", "Head for the"}};
        for (const auto& step : steps) {
            seat.send(step.first);
            const std::string screen = seat.see(step.second);
            INFO(screen);
            CHECK_FALSE((has(screen, "...") || has(screen, "\n,") || has(screen, "too small")));
        }
    }
}

TEST_CASE("The Linux console gets only characters that its fonts have") {
    const Household home;
    home.play("dinos --daily", "a", repeated("\n", 999));
    Seat seat("wilds", {{"HOME", home.path()}, {"TERM", "linux"}});
    seat.see("played");
    seat.send("review\r");
    seat.see("Accuracy");
    for (std::string_view rest = seat.out(); !rest.empty();) {
        const char32_t character = wilds::takeCharacter(rest).value();
        INFO(static_cast<unsigned>(character));
        REQUIRE((character < 128 ||
                 std::u32string_view(U"·•─│┌┐└┘█▒░↑↓←→").find(character) != std::string::npos));
    }
}

TEST_CASE("Asking for pictures outranks our guess at the font") {
    CHECK(has(Seat("dogforest --level e --pictures", {{"TERM", "linux"}}).see("Strength"), "🐶"));
}

TEST_CASE("The valley's first screen gives the goal, and names hunt") {
    for (const Window window : {Window{20, 50}, {24, 80}, {50, 160}}) {
        for (const std::string seed : {"1", "2"}) { // with and without a threat
            Seat seat("dinos --seed " + seed, {}, window);
            CHECK(has(seat.see("Tranquilize them all"), " hunt "));
        }
    }
    Seat("dinos --dinos 40 --keys --coach --seed 1").see("Tranquilize them all");
    Seat("dinos --describe").see("Tranquilize them all");
}

TEST_CASE("The valley's first screen names the lessons, for somebody with no saved game") {
    const Household home;
    CHECK(has(Seat("dinos", home.environment()).see("Tranquilize them all"), "wilds learn\n"));
    Seat("dinos --describe", home.environment()).see("wilds learn");
    CHECK_FALSE(has(home.command("dinos", "q\n").err, "wilds learn"));
    home.play("dinos --mini --seed 185", "a", winning);
    CHECK_FALSE(has(Seat("dinos", home.environment()).see("Arrows act at once"), "wilds learn"));
}

TEST_CASE("A quick loss points to the lessons and the gentle valley, until something is won") {
    const Household home;
    const auto cardOf = [&](const std::string& command, const std::string& keys) {
        Seat seat(command, home.environment());
        seat.send(keys);
        return seat.see("You lose");
    };
    const std::string first = cardOf("dinos --seed 1", "d\n");
    CHECK((has(first, "New here?") && has(first, "gentle valley")));
    const std::string atHome = cardOf("wilds --seed 1", "1\rd");
    CHECK((has(atHome, " wilds learn\n") && has(atHome, " dinos --dinos 40\n")));
    home.play("dinos --mini --seed 185", "won", winning);
    CHECK_FALSE(has(cardOf("dinos --seed 1", "d\n"), "New here?"));
}
