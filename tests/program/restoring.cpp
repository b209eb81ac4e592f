// Each way out of the full-screen presentation gives the terminal back.

#include "support/Seat.hpp"
#include "support/catch.hpp"

#include <csignal>
#include <regex>

using namespace wilds::test;
using namespace std::chrono_literals;

namespace {

Finished leave(Seat& seat) {
    Finished result = seat.finish();
    CHECK(seat.terminalIsRestored());
    CHECK(seat.screen().isAsNew());
    return result;
}

} // namespace

TEST_CASE("The terminal is given back after a win, a loss, q and end of input") {
    const std::string win = contentsOf(WILDS_TESTS_DIR "/golden/mini-win.in");
    const std::map<std::string, std::string> endings{{win + "q\n", "You win."},
                                                     {repeated("\n", 60) + "q\n", "You lose."},
                                                     {"q\n", "@"},
                                                     {"\x04", "@"}};
    for (const auto& ending : endings) {
        Seat seat("dinos --mini --seed 185");
        seat.see("nothing):");
        REQUIRE_FALSE(seat.terminalIsRestored());
        seat.send(ending.first);
        CHECK(leave(seat).status == 0);
        CHECK(has(seat.screen().text(), ending.second));
        CHECK(has(seat.screen().text(), "dinos --rows 3 --cols 3 --dinos 2 --seed 185\n"));
    }
}

TEST_CASE("The terminal is given back although the kernel has changed a bit of its own") {
    Child child(
        {.command = wordsOf("dinos --no-save"), .terminal = Window{}, .pendingInput = true});
    child.await("nothing):");
    REQUIRE_FALSE(child.terminalIsRestored());
    child.setPendingInput(false);
    child.send("q\n");
    CHECK(child.finish().status == 0);
    CHECK(child.terminalIsRestored());
}

TEST_CASE("A signal gives the terminal back and still ends the process as that signal") {
    std::map<int, std::string> signals{{SIGINT, "\x03"}, {SIGQUIT, "\x1C"}};
    for (const int number : {SIGTERM, SIGHUP, SIGSEGV, SIGTRAP, SIGSYS, SIGVTALRM, SIGPROF}) {
        signals[number] = "";
    }
#ifdef SIGRTMIN
    signals[SIGRTMIN + 1] = "";
#endif
    for (const auto& entry : signals) {
        Seat seat("dogforest --level e --keys");
        seat.see("q quit");
        CHECK(seat.screen().marksPastes());
        CHECK_FALSE(seat.screen().wheelSendsArrows());
        CHECK(seat.screen().reportsMouse());
        entry.second.empty() ? seat.signal(entry.first) : seat.send(entry.second);
        CHECK(leave(seat).signal == entry.first);
    }
}

TEST_CASE("The terminal is given back after exit and after an exception") {
    for (const char* way : {"exit", "throw"}) {
        Seat seat(std::vector<std::string>{WILDS_BUILD_DIR "/tests/abrupt-program", way}, {}, {});
        CHECK(leave(seat).status != 0);
        CHECK(has(seat.out(), "taken"));
    }
}

TEST_CASE("Ctrl-Z gives the terminal back, and fg redraws") {
    Seat seat({"/bin/sh", "-c", "set -m; \"$0\" --mini; echo away; read line; fg",
               WILDS_BUILD_DIR "/dinos"},
              {}, {});
    seat.see("nothing):");
    seat.send("sh");
    const std::string before = seat.see("nothing): sh");
    seat.send("\x1A");
    seat.see("away");
    CHECK(seat.terminalIsRestored());
    CHECK(seat.screen().isAsNew());
    seat.send("\n");
    CHECK(seat.see("nothing): sh") == before);
    seat.send("\x15q\n");
    CHECK(leave(seat).status == 0);
}

TEST_CASE("Ctrl-Z and fg work when a script started the game") {
    for (int trial = 0; trial < 10; ++trial) {
        Seat seat({"/bin/sh", "-c",
                   "set -m; sh -c '\"$0\" --mini; :' \"$0\"; echo away; read line; fg",
                   WILDS_BUILD_DIR "/dinos"},
                  {}, {});
        seat.see("nothing):");
        seat.send("\x1A");
        seat.await([&] { return has(seat.out(), "away") && seat.screen().isAsNew(); });
        CHECK(seat.terminalIsRestored());
        seat.send("\n");
        seat.see("nothing):");
        seat.send("q\n");
        CHECK(leave(seat).status == 0);
    }
}

TEST_CASE("On a terminal with one screen, the closing board starts on a clean line") {
    Seat seat("dinos --seed 1");
    seat.see("nothing):");
    seat.send("q\n");
    const std::string bytes =
        std::regex_replace(seat.finish().out, std::regex("\x1B\\[\\?1049."), "");
    CHECK(Emulator(bytes).text() == seat.screen().text());
}

TEST_CASE("The process ends when the terminal goes away, even if it ignores SIGHUP") {
    Seat seat({"/bin/sh", "-c", "trap '' HUP; exec \"$0\"", WILDS_BUILD_DIR "/wilds"}, {}, {});
    seat.see("Classic valley");
    seat.hangUp();
    CHECK(seat.finish().signal == 0);
}

TEST_CASE("Waiting for input never wakes the process") {
    Seat seat("dinos");
    seat.see("nothing):");
    seat.settle(300ms);
    if (!seat.measure("io", "syscr:")) {
        WARN("Skipped here: there is no /proc to count with");
        return;
    }
    const auto activity = [&] {
        return seat.measure("status", "voluntary_ctxt_switches:").value() +
               seat.measure("io", "syscr:").value();
    };
    const long before = activity();
    seat.settle(500ms);
    CHECK(activity() == before);
}
