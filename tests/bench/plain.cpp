// The plain presentation through the real loops.

#include "bench/bench.hpp"
#include "dinos/dinos.hpp"
#include "dogforest/Board.hpp"
#include "platform/Child.hpp"
#include "support/helpers.hpp"

#include <fstream>

namespace wilds::bench {
namespace {

using namespace test;

/// Writes to the null device, and counts the turns.
class CountingConsole : public PlainConsole {
public:
    CountingConsole(Streams streams, long& turns)
        : PlainConsole(streams, Commands::unknown), m_turns(&turns) {}

    Reply ask(const Question& question, const View* view) override {
        *m_turns += question.stage == Question::Stage::opensTurn ? 1 : 0;
        return PlainConsole::ask(question, view);
    }

private:
    long* m_turns;
};

/// Plays game after game until the input is used up.
double turnsPerSecond(const std::string& input, void (*play)()) {
    std::istringstream in(input);
    std::ofstream sink("/dev/null");
    long turns = 0;
    CountingConsole console({in, sink, sink}, turns);
    Session session(console, 1);
    const double seconds = secondsFor([&] {
        while (in) {
            play();
        }
    });
    return static_cast<double>(turns) / seconds;
}

/// The median time from sending a line to having the whole reply.
double roundTrip(Child& child) {
    return medianSeconds(2000, [&] {
        const std::size_t before = child.out().size();
        child.send("l\n");
        child.await([&] { return child.out().size() > before && child.out().back() == '\n'; });
    });
}

void json() {
    for (const std::string game : {"dinos", "dogforest"}) {
        std::vector<double> turns;
        std::vector<double> echoes;
        for (int run = 0; run < 9; ++run) {
            Child cat({{"/bin/cat"}});
            Child ours({{game, "--json", "--games=1000000"}});
            ours.await("\n");
            turns.push_back(1000 * roundTrip(ours));
            echoes.push_back(1000 * roundTrip(cat));
        }
        reportAgainst("1,000 turns of " + game + " --json", percentile(turns, 50), "cat",
                      percentile(echoes, 50));
    }
}

} // namespace

void plain() {
    json();
    const double valley =
        turnsPerSecond(repeated("su\nr\nsd\nl\n", 100000), [] { Game(15, 18, 100).play(); });
    report("default valley, dealing included", valley, "turns/s");
    report("forest, dealing included",
           turnsPerSecond(repeated("\nr\ny\nd\ny\n", 100000), [] { const Board board(false); }),
           "turns/s");

    // Walking into the edge is free, so this round never ends.
    Child child({.command = {"dogforest", "--level=e"}, .output = Launch::Output::discarded});
    const std::string moves = repeated("l\n", 100000);
    for (int sent = 0; sent < 20; ++sent) {
        child.send(moves);
    }
    report("peak memory after 2,000,000 turns",
           static_cast<double>(child.measure("status", "VmHWM:").value_or(0)), "KiB");
}

} // namespace wilds::bench
