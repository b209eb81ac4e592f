#include "bench/bench.hpp"
#include "core/Session.hpp"
#include "dinos/advisor/Solver.hpp"
#include "play/Analysis.hpp"
#include "support/Seat.hpp"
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
        request.game->play(dealOf(request));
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

/// Groups the advisor's own games by the chances that it stated, in tenths. A game counts once in
/// each tenth that it reached, with the first chance that was stated there.
void calibration(const std::string& command, Seed count) {
    struct Group {
        double games = 0, stated = 0, won = 0;
    };
    const Request request = parsed(command);
    const std::unique_ptr<Advisor> advisor = request.game->makeAdvisor();
    std::array<Group, 10> groups;
    for (Deal deal = dealOf(request); deal.seed < *request.seed + count; ++deal.seed) {
        std::map<std::size_t, double> stated;
        const auto script = [&](std::size_t, const Question& question, const View& view) {
            const Advice advice = advisor->advise(question, view);
            stated.emplace(indexOf(std::min(advice.chance.value * 10, 9.0)), advice.chance.value);
            return std::optional(advice.answer);
        };
        const bool won = playBack(*request.game, deal, script).value().won;
        for (const auto& [tenth, chance] : stated) {
            groups[tenth].games += 1;
            groups[tenth].stated += chance;
            groups[tenth].won += won ? 1 : 0;
        }
    }
    std::cout << "  " << command << "\n     games  stated     won\n" << std::setprecision(1);
    for (const Group& group : groups) {
        if (group.games > 0) {
            std::cout << std::fixed << std::setw(10) << indexOf(group.games) << std::setw(8)
                      << 100 * group.stated / group.games << std::setw(8)
                      << 100 * group.won / group.games << std::endl;
        }
    }
}

/// The chance that the advisor states at the first turn, less the share of games that it then wins.
void firstTurnError(const std::string& options, std::uint64_t count) {
    const Request request = parsed("dinos --seed 3000000 " + options);
    const GameEntry& game = *request.game;
    const std::unique_ptr<Advisor> advisor = game.makeAdvisor();
    double stated = 0;
    Deal deal = dealOf(request);
    const Trial trial{.play = [&game, deal] { game.play(deal); },
                      .makeBot = game.makeAdvisor,
                      .games = count,
                      .seed = deal.seed};
    for (; deal.seed < trial.seed + count; ++deal.seed) {
        lookAt({&game, deal}, 0, [&](const Question& question, const View& view) {
            stated += advisor->advise(question, view).chance.value / static_cast<double>(count);
        });
    }
    const double won = simulate(trial).winRate();
    report("stated less won: " + options + " (" + percent(won) + ')', 100 * (stated - won),
           "points");
}

/// Par, less what the advisor then brings home, where a death counts as 0.
void parError(const std::string& level, std::uint64_t count) {
    const Request request = parsed("dogforest --seed 3000000 --level " + level);
    const GameEntry& game = *request.game;
    const std::unique_ptr<Advisor> advisor = game.makeAdvisor();
    double stated = 0;
    double brought = 0;
    for (Deal deal = dealOf(request); deal.seed < *request.seed + count; ++deal.seed) {
        stated += openingAdvice(game, deal).level;
        const PlayedGame played = playedBy(*advisor, game, deal);
        brought += played.isLost() ? 0 : played.outcome.value().left;
    }
    report("par less brought home: level " + level, (stated - brought) / static_cast<double>(count),
           "strength");
}

void accuracy(const std::string& command) {
    constexpr int count = 100;
    double sum = 0;
    for (Seed seed = 0; seed < count; ++seed) {
        const PlayedGame game = playedByBot(command, seed);
        Analysis analysis(game);
        analysis.advance();
        sum += analysis.accuracy();
    }
    report("mean accuracy: " + command, sum / count, "%");
}

/// From starting `wilds review` to its first screen, and the slowest of its steps and jumps.
void viewer(const std::string& name, const std::string& command, const std::string& input) {
    const Folder folder;
    run({wordsOf(command + " --record " + folder / "game")}, input);
    const VerifiedGame game = loaded(folder / "game");
    const auto start = std::chrono::steady_clock::now();
    Seat seat("wilds review " + folder / "game");
    seat.await("Accuracy");
    const std::chrono::duration<double, std::milli> opening = seat.lastOutput() - start;
    report("the viewer opens: " + name + ", " + counted(game.turns(), "turn"), opening.count(),
           "ms");
    const double jump = medianSeconds(21, [&] { frameAt(game, game.history.size()); });
    report("  a jump to its end", 1000 * jump, "ms");
}

} // namespace

void advice() {
    for (const std::string command : {"dinos", "dinos --rows 20 --cols 40 --dinos 170",
                                      "dogforest --level e", "dogforest --level h"}) {
        report("99th percentile hint: " + command, hintTime(command, 2000, 99), "ms");
    }
    slowestSolve();
    const double seconds =
        secondsFor([] { run({wordsOf("wilds simulate dinos --seed 1 --games 500 --threads 1")}); });
    report("a classic valley played by best", 1000 * seconds / 500, "ms");
    viewer("valley", "dinos --rows 20 --cols 40 --dinos 170 --bot careful --seed 4", "");
    viewer("forest", "dogforest --level e --seed 1", repeated("l\n", 950) + repeated("r y\n", 50));
    viewer("careful forest", "dogforest --level e --bot careful --seed 3", "");
    viewer("the advisor's forest", "dogforest --level e --auto --seed 3", "");
}

void honesty() {
    calibration("dinos --seed 2000000", 4000);
    calibration("dogforest --level h --seed 2000000", 4000);
    for (const char* options :
         {"--dinos 40", "--dinos 60", "--dinos 80", "--dinos 100", "--dinos 130",
          "--rows 1 --cols 30 --dinos 8", "--rows 3 --cols 20 --dinos 15",
          "--rows 5 --cols 5 --dinos 8", "--rows 7 --cols 9 --dinos 16",
          "--rows 10 --cols 10 --dinos 30", "--rows 10 --cols 10 --dinos 45",
          "--rows 20 --cols 40 --dinos 170"}) {
        firstTurnError(options, 4000);
    }
    for (const char* level : {"e", "m", "h"}) {
        parError(level, 2000);
    }
    for (const GameEntry& game : games()) {
        for (const Choice& bot : botChoices) {
            accuracy(std::string(game.name) + " --bot " + std::string(bot.name));
        }
    }
}

} // namespace wilds::bench
