#include "core/utilities.hpp"
#include "support/catch.hpp"
#include "support/helpers.hpp"

#include <climits>
#include <map>

using namespace wilds;
using namespace wilds::test;

TEST_CASE("The dice are SplitMix64, and never change") {
    // The top halves of SplitMix64's first outputs from seed 0.
    Dice dice(0);
    for (const long long draw : {0xE220A839LL, 0x6E789E6ALL, 0x06C45D18LL}) {
        CHECK(dice.roll(INT_MIN, INT_MAX) == draw + INT_MIN);
    }
    Desk desk("", UINT64_MAX);
    std::string rolls;
    for (int i = 0; i < 8; ++i) {
        rolls += std::to_string(randInt(1, 100)) + ' ';
    }
    CHECK(rolls == "90 92 22 43 71 83 95 26 ");
    CHECK(nextSeed(1) == 1601063422365004589U);
}

TEST_CASE("randInt is uniform, includes both ends and swaps reversed ones") {
    Desk desk;
    std::map<int, int> counts;
    for (int i = 0; i < 70000; ++i) {
        ++counts[randInt(3, -3)];
    }
    REQUIRE(counts.size() == 7);
    for (int face = -3; face <= 3; ++face) {
        CHECK(isShare(counts[face], 70000, 1.0 / 7));
    }
    CHECK(randInt(INT_MAX, INT_MAX) == INT_MAX);
    CHECK(randInt(INT_MIN, INT_MIN) == INT_MIN);
}

TEST_CASE("randInt is unbiased over a range that does not divide the draws") {
    // Without rejection, every third value of this range would come up half the time.
    Desk desk;
    int thirds = 0;
    for (int i = 0; i < 30000; ++i) {
        thirds += (0LL + randInt(INT_MIN, (1 << 30) - 1) - INT_MIN) % 3 == 0 ? 1 : 0;
    }
    CHECK(isShare(thirds, 30000, 1.0 / 3));
}

TEST_CASE("A session gives way to the one before it") {
    const Desk outer("", 5);
    {
        const Desk inner("", 6);
        CHECK(Session::current().seed() == 6);
    }
    CHECK(Session::current().seed() == 5);
}
