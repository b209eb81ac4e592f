// A turn on an 80x24 pseudo-terminal, beside BSD robots.

#include "bench/bench.hpp"
#include "support/Seat.hpp"

namespace wilds::bench {
namespace {

using namespace test;
using namespace std::chrono_literals;

struct Figures {
    std::vector<double> firstFrame, keyToScreen, bytes, writes, memory;
};

struct Player {
    std::string name;
    std::string command;
    std::string keys; ///< one for each turn that is measured
    std::string over; ///< a turn that shows one of these words does not count
    Figures figures{};
};

/// The time from `start` to the last byte before the screen goes quiet.
double untilQuiet(Child& child, std::chrono::steady_clock::time_point start) {
    const std::size_t before = child.out().size();
    child.await([&] { return child.out().size() > before; });
    child.settle(15ms);
    return std::chrono::duration<double, std::micro>(child.lastOutput() - start).count();
}

void sample(Player& player, int seed) {
    const Folder home;
    Launch launch{wordsOf(player.command),
                  {{"HOME", home.path()}, {"LANG", "C.UTF-8"}, {"TERM", "xterm-256color"}},
                  Window{}};
    if (player.command.ends_with("--seed")) {
        launch.command.push_back(std::to_string(seed));
    }
    const auto started = std::chrono::steady_clock::now();
    Child child(launch);
    Figures& figures = player.figures;
    figures.firstFrame.push_back(untilQuiet(child, started));
    for (const char key : player.keys) {
        const std::size_t bytes = child.out().size();
        const long writes = child.measure("io", "syscw:").value_or(0);
        const auto pressed = std::chrono::steady_clock::now();
        child.send({&key, 1});
        const double micros = untilQuiet(child, pressed);
        const std::string turn = child.out().substr(bytes);
        const auto shows = [&](const std::string& word) { return has(turn, word); };
        const auto endings = wordsOf(player.over);
        if (std::any_of(endings.begin(), endings.end(), shows)) {
            break;
        }
        figures.keyToScreen.push_back(micros);
        figures.bytes.push_back(static_cast<double>(turn.size()));
        figures.writes.push_back(
            static_cast<double>(child.measure("io", "syscw:").value_or(0) - writes));
        figures.memory.push_back(
            static_cast<double>(child.measure("status", "VmHWM:").value_or(0)));
    }
}

} // namespace

void terminal() {
    std::vector<Player> players{
        {"valley", "dinos --keys --no-save --seed", "        ", "lose"},
        {"valley, recorded", "dinos --keys --seed", "        ", "lose"},
        {"valley, pictures", "dinos --keys --no-save --pictures --seed", "        ", "lose"},
        {"forest, plain steps", "dogforest --keys --no-save --level e --seed", "rlrl",
         "Knock finds springs"}};
    const bool withRobots = std::filesystem::exists("/usr/games/robots");
    if (withRobots) {
        players.insert(players.begin(), {"robots", "/usr/games/robots", "..", "AARR"});
    } else {
        std::cout << "  Install bsdgames to compare with robots.\n";
    }
    for (int seed = 0; seed < 100; ++seed) {
        for (Player& player : players) {
            sample(player, seed);
        }
    }
    for (const Player& player : players) {
        const auto row = [&](const char* what, auto member, std::size_t percent, const char* unit) {
            const double value = percentile(player.figures.*member, percent);
            const double ratio = value / percentile(players[0].figures.*member, percent);
            report(player.name + ": " + what, value,
                   unit + (withRobots ? ", " + std::to_string(ratio).substr(0, 4) + " of robots"
                                      : ""));
        };
        row("first frame, median", &Figures::firstFrame, 50, "us");
        row("key to screen, median", &Figures::keyToScreen, 50, "us");
        row("bytes a turn, median", &Figures::bytes, 50, "bytes");
        row("bytes a turn, most", &Figures::bytes, 100, "bytes");
        row("writes a turn, most", &Figures::writes, 100, "writes");
        row("peak memory, median", &Figures::memory, 50, "KiB");
    }
}

} // namespace wilds::bench
