#include "bench/bench.hpp"
#include "core/Session.hpp"
#include "dinos/advisor/Solver.hpp"
#include "platform/Child.hpp"
#include "support/play.hpp"

namespace wilds::bench {
namespace {

using namespace test;

/// Times a new advisor's hint at each question, and takes it.
struct Pupil : Host {
    Reply ask(const Question& question, const View* view) override {
        if (view == nullptr || milliseconds.size() == wanted) {
            return {Reply::Kind::quit};
        }
        Advice advice;
        milliseconds.push_back(
            1000 * secondsFor([&] { advice = game->makeAdvisor()->advise(question, *view); }));
        return replyWith(advice.answer);
    }

    const GameEntry* game = nullptr;
    std::size_t wanted = 0;
    std::vector<double> milliseconds;
};

double hintTime(const std::string& command, std::size_t hints, std::size_t percent) {
    const Request request = parsed(command);
    Pupil pupil;
    pupil.game = request.game;
    pupil.wanted = hints;
    for (Seed seed = 0; pupil.milliseconds.size() < hints; ++seed) {
        Session session(pupil, seed);
        request.game->play(request.deal());
    }
    return percentile(pupil.milliseconds, percent);
}

/// Each size of valley, with as many dinosaurs as the solver takes on.
void slowestSolve() {
    std::pair<double, std::string> slowest;
    Bounds{{1, 2}, {MAXROWS, MAXCOLS}}.forEach([&](Position size) {
        int count = 0;
        while (count < MAXDINOSAURS && dinos::Solver::canSolve({{1, 1}, size}, count + 1)) {
            ++count;
        }
        if (count > 0) {
            const std::string command = "dinos --rows " + std::to_string(size.row) + " --cols " +
                                        std::to_string(size.col) + " --dinos " +
                                        std::to_string(count);
            slowest = std::max(slowest, {hintTime(command, 1, 100), command});
        }
    });
    report("slowest exact hint: " + slowest.second, slowest.first, "ms");
}

struct Run {
    double turnsPerSecond;
    double seconds;
};

Run simulated(const std::string& options) {
    std::string json;
    const double seconds = secondsFor(
        [&] { json = run({wordsOf("wilds simulate dinos --seed 1 --json " + options)}).out; });
    return {std::stod(json.substr(json.find("per_second\":") + 12)), seconds};
}

} // namespace

void advice() {
    for (const std::string command : {"dinos", "dinos --rows 20 --cols 40 --dinos 170",
                                      "dogforest --level e", "dogforest --level h"}) {
        report("99th percentile hint: " + command, hintTime(command, 1000, 99), "ms");
    }
    slowestSolve();
    std::vector<double> one;
    std::vector<double> two;
    for (int run = 0; run < 5; ++run) {
        one.push_back(simulated("--bot careful --games 10000 --threads 1").turnsPerSecond);
        two.push_back(simulated("--bot careful --games 10000 --threads 2").turnsPerSecond);
    }
    report("careful, one thread, median", percentile(one, 50), "turns/s");
    report("careful, two threads", percentile(two, 50) / percentile(one, 50), "times one");
    report("best, 10,000 games on one thread, from 1,000",
           10 * simulated("--bot best --games 1000 --threads 1").seconds, "s");
}

} // namespace wilds::bench
