// Typed lines, through both games.

#include "fuzz/fuzz.hpp"
#include "support/play.hpp"

namespace {

/// The valley's last display must agree with how the game ended.
void checkValley(const std::string& out) {
    const std::string status = out.substr(out.rfind("There are "));
    const bool isCleared = status.starts_with("There are 0 ");
    const bool isDead = wilds::test::has(status, "The player is dead.");
    insist(out.ends_with("You win.\n") == isCleared, "a win when no dinosaur is left");
    insist(out.ends_with("You lose.\n") == isDead, "a loss when the player is dead");
}

} // namespace

void fuzzAnswers(std::string_view input) {
    using namespace wilds::test;
    const std::string text(input);
    checkValley(played("dinos --rows 4 --cols 9 --dinos 4 --seed 1", text));
    insist(played("dogforest --seed 1", text).ends_with("\nThanks for playing!\n"), "a goodbye");
}
