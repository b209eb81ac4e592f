// Typed lines, through both games.

#include "fuzz/fuzz.hpp"
#include "support/play.hpp"

void fuzzAnswers(std::string_view input) {
    using namespace wilds::test;
    const std::string text(input);
    insist(has(played("dinos --rows 4 --cols 9 --dinos 4 --seed 1", text), "remaining"), "a board");
    insist(played("dogforest --seed 1", text).ends_with("\nThanks for playing!\n"), "a goodbye");
}
