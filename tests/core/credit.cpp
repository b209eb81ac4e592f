#include "core/Credit.hpp"

#include "core/Dice.hpp"
#include "support/catch.hpp"

using namespace wilds;

TEST_CASE("Each attempt at a deal counts as the manual's table says") {
    const Attempt open{{}, true};
    const Attempt finished{{}, false};
    CHECK(creditOf(std::vector{open}, 0).counts());
    CHECK(creditOf(std::vector{finished, open}, 0).counts());
    CHECK(creditOf(std::vector{finished, open}, 1).reasons() == "practice");
    CHECK(creditOf(std::vector{open, finished}, 0).reasons() == "assisted");
    CHECK(creditOf(std::vector{open, open, open}, 1).reasons() == "practice");
    const Attempt helped{{.aids = {"debug"}, .assisted = true, .bot = "best"}, false};
    CHECK(creditOf(std::vector{helped}, 0).reasons() == "assisted, with --debug, by the best bot");
}

TEST_CASE("A further attempt never gives credit, and a deal has one result that counts at most") {
    Dice dice(1);
    const auto sometimes = [&] { return dice.roll(1, 3) == 1; };
    for (int deal = 0; deal < 300; ++deal) {
        std::vector<Attempt> attempts;
        while (attempts.size() < 4) {
            const std::vector<Attempt> before = attempts;
            attempts.push_back({{.practice = sometimes(), .assisted = sometimes()}, sometimes()});
            for (std::size_t i = 0; i < before.size(); ++i) {
                CHECK((creditOf(before, i).counts() || !creditOf(attempts, i).counts()));
            }
            CHECK((before.empty() || !creditOf(attempts, before.size()).counts()));
            CHECK((before.empty() || !canStillCount(attempts)));
        }
    }
}
