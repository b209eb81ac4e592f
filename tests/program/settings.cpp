#include "support/Household.hpp"
#include "support/catch.hpp"

using namespace wilds::test;

namespace {

constexpr const char* settingsFile = ".config/wilds/options";

} // namespace

TEST_CASE("Settings are changed at home, and hold in the next run") {
    const Household home;
    Seat seat("wilds", home.environment());
    seat.send("settings\r\r\x1B[B\x1B[C\x1B[C\x1B[B\x1B[B\r" + repeated("x", 99) + '\r');
    seat.see("will not do");
    seat.send("Mr Rex\r");
    CHECK(has(seat.see("Mr Rex\n\n"), "with wasd"));
    seat.send("qq");
    CHECK(seat.finish().status == 0);
    CHECK(contentsOf(home / settingsFile) == "--pictures\n--keyset wasd\n--name 'Mr Rex'\n");
    CHECK(home.files().size() == 2);

    Seat game("dogforest --level e", home.environment());
    const std::string screen = game.see("wasd");
    CHECK(has(screen, "Mr Rex in the forest"));
    CHECK(has(screen, "🐶"));
}

TEST_CASE("No script's output depends on the settings") {
    const Household home;
    const std::string command = "dogforest --level e --seed 1";
    const Finished before = home.command(command, "r\n");
    store(home / settingsFile, "--name Rex --debug\nnonsense\n");
    const Finished after = home.command(command, "r\n");
    CHECK(after.out == before.out);
    CHECK(after.err == before.err);
}

TEST_CASE("Settings that are bad or cannot be read are named on the screen, and the game goes on") {
    const Folder config;
    store(config / "wilds/options", "--keys\n--colour red\n");
    Seat seat("dinos", {{"XDG_CONFIG_HOME", config.path()}});
    CHECK(has(seat.see("s then arrow"), "Line 2 of"));

    const Folder other;
    store(other / "wilds/options/a folder", "");
    Seat unread("dinos", {{"XDG_CONFIG_HOME", other.path()}});
    CHECK(has(unread.see("nothing):"), "Your settings cannot be read"));
}

TEST_CASE("A full disk leaves the settings as they were, and says so") {
    const Household home;
    store(home / settingsFile, "--name Rex\n");
    Child child({.command = {"wilds"},
                 .environment = home.environment(),
                 .terminal = Window{},
                 .largestFile = 12});
    child.send("settings\r\r");
    child.await([&] { return has(Emulator(child.out()).text(), "Not saved: "); });
    CHECK(contentsOf(home / settingsFile) == "--name Rex\n");
    CHECK(home.files().size() == 2);
}
