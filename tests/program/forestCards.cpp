#include "support/Seat.hpp"
#include "support/catch.hpp"

using namespace wilds;
using namespace wilds::test;

namespace {

const std::string straightForExit = "uurrrrrrryrrrrrrrryrrrr";

} // namespace

TEST_CASE("A card words a death as a death, and does not blame a choice for a trap") {
    Seat seat("dogforest --daily=2027-01-01 --level h --fair --keys");
    seat.send("ryruurrryrrrdddryrrrr");
    const std::string card = seat.see("You lose.");
    for (const char* line : {"It died after springing 3 traps.", "Par 70, choices -5, luck -65."}) {
        CHECK(has(card, line));
    }
    CHECK_FALSE(has(card, "weak"));
}

TEST_CASE("A forest's card accounts for the game, and the lists set it against par") {
    Seat seat("dogforest --seed 11 --level h --keys");
    seat.send(straightForExit);
    const std::string card = seat.see("Par 33, choices -25, luck -5.");
    for (const char* line : {"Worst mistake, turns 7 to 13", "cost about 18", "! missed meal",
                             "T hidden trap", "x sprung trap"}) {
        CHECK(has(card, line));
    }
    CHECK(occurrences(card, " ! ") == 5); // the missed meals, and the legend
    CHECK_FALSE((has(card, "↑") || has(card, "planned meal") || has(card, "Accuracy")));
    seat.send("\t");
    const std::string route = seat.see("the advisor's plan");
    CHECK((has(route, "↑") && has(route, "•") && has(route, "planned meal")));
    seat.send("\t");
    seat.see("Par 33");

    Seat home("wilds", {{"HOME", seat.home().path()}});
    home.send("scores\r");
    CHECK(has(home.see("Choices cost   25"), "Par            33"));
    home.send("qgames\r");
    home.see("won in 21 turns; 3 strength, par 33");
}

TEST_CASE("The scores give what the choices cost, in a death too and in one that was undone") {
    const Folder home;
    const Seat::Environment environment{{"HOME", home.path()}};
    for (const auto& [seed, keys, end] :
         {std::tuple("11", straightForExit, "You win."),
          std::tuple("70", repeated("ry", 8) + "rz", "taken back")}) {
        Seat seat(concat("dogforest --level h --keys --seed ", seed), environment);
        seat.send(keys);
        seat.see(end);
    }
    Seat seat("wilds scores", environment);
    const std::string table = seat.see("On average your choices cost 33.");
    CHECK((has(table, "You             3 died") && has(table, "Choices cost   25   40")));
    Seat("wilds scores --describe", environment).see("oldest first. Your choices cost 25, 40.");
}
