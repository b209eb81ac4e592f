#include "platform/Child.hpp"
#include "support/catch.hpp"

using namespace wilds::test;

TEST_CASE("A constructor that cannot do its job writes one line and exits 1") {
    // For a Dinosaur or a Player, a third number of 1 means a null valley.
    const std::map<std::string, std::string> lines{
        {"Dinosaur 0 0 1", "***** A dinosaur must be created in some Valley!"},
        {"Dinosaur 3 1 0", "***** Dinosaur created with invalid coordinates (3,1)!"},
        {"Player 0 0 1", "***** The player must be created in some Valley!"},
        {"Player 1 4 0", "**** Player created with invalid coordinates (1,4)!"},
        {"Valley 0 5", "***** Valley created with invalid size 0 by 5!"},
        {"Valley 5 0", "***** Valley created with invalid size 5 by 0!"},
        {"Valley 21 40", "***** Valley created with invalid size 21 by 40!"},
        {"Game 20 41 1", "***** Valley created with invalid size 20 by 41!"},
        {"Game 1 1 -1", "***** Cannot create Game with negative number of Dinosaurs!"},
        {"Game 1 1 171", "***** Trying to create Game with 171 dinosaurs; only 170 are allowed!"},
        {"Game 1 1 1", "***** Cannot create Game with nowhere to place the Dinosaurs!"}};
    for (const auto& entry : lines) {
        const Finished result = run({{WILDS_BUILD_DIR "/tests/student-program"}}, entry.first);
        CHECK(result.out == entry.second + '\n');
        CHECK(result.status == 1);
    }
    CHECK(run({{WILDS_BUILD_DIR "/tests/student-program"}}, "Game 1 2 170").status == 0);
}

TEST_CASE("A valley owns one heap object for each inhabitant") {
    CHECK(run({{WILDS_BUILD_DIR "/tests/student-program"}}, "count").out == "1 101 100 0\n");
}
