#include "core/simulate.hpp"

#include "commands/commands.hpp"
#include "core/lists.hpp"
#include "core/text.hpp"
#include "platform/process.hpp"
#include "play/JsonConsole.hpp"

#include <chrono>
#include <cmath>
#include <iomanip>
#include <sstream>

namespace wilds {
namespace {

struct Bar {
    std::uint64_t shortest;
    std::uint64_t longest;
    std::uint64_t games;
};

/// From the first length that occurred to the last.
std::vector<Bar> histogramOf(const Tally& tally) {
    std::vector<Bar> bars;
    std::uint64_t seen = 0;
    for (std::size_t digits = 0; seen < tally.games; ++digits) {
        const std::uint64_t end = std::uint64_t{1} << digits;
        seen += tally.lengths[digits];
        if (seen > 0) {
            bars.push_back({end / 2, end - 1, tally.lengths[digits]});
        }
    }
    return bars;
}

void printSeeds(std::ostream& out, std::string_view heading, const std::vector<Seed>& seeds) {
    if (!seeds.empty()) {
        out << heading << ' ' << joined(seedTexts(seeds), " ") << '\n';
    }
}

/// Such as "+2.50".
std::string signedPoints(double share) {
    std::ostringstream text;
    text << std::showpos << std::fixed << std::setprecision(2) << 100 * share;
    return text.str();
}

void printRivalry(std::ostream& out, const Duel& duel, const Request& request) {
    const Interval interval = duel.interval();
    out << '\n'
        << nameOf(*request.rival) << " won " << duel.theirs.wins
        << " of the same games: " << percent(duel.theirs.winRate()) << "\nOnly "
        << nameOf(request.botFor(*request.game)) << " won " << duel.onlyOurs << ", and only "
        << nameOf(*request.rival) << " won " << duel.onlyTheirs
        << "\nDifference: " << signedPoints(duel.difference()) << " points (95% interval "
        << signedPoints(interval.low) << " to " << signedPoints(interval.high) << ")\n";
}

void printText(std::ostream& out, const Tally& tally, const Request& request, Seed seed,
               std::uint64_t speed) {
    constexpr std::uint64_t longestBar = 40;
    out << request.game->name << ", played by " << nameOf(request.botFor(*request.game))
        << " from seed " << seed << "\nWon " << tally.wins << " of " << tally.games << ": "
        << percent(tally.winRate()) << " (95% interval " << percent(tally.interval().low) << " to "
        << percent(tally.interval().high) << ")\n"
        << tally.unfinished << " reached the limit of " << botTurnLimit
        << " turns, which counts as not won\n\n        Turns     Games\n";
    const std::uint64_t most = largestOf(tally.lengths);
    for (const Bar& bar : histogramOf(tally)) {
        out << std::setw(13) << concat(bar.shortest, '-', bar.longest) << std::setw(10) << bar.games
            << ' ' << std::string(indexOf((bar.games * longestBar + most - 1) / most), '#') << '\n';
    }
    out << '\n' << tally.turns << " turns, " << speed << " turns per second\n";
    if (tally.leftInWins > 0) {
        const auto left = static_cast<int>(std::lround(tally.meanLeftInWins()));
        out << "A win left " << request.game->remainder(left) << " on average\n";
    }
    printSeeds(out, "The first seeds that were lost:", tally.lostSeeds);
    printSeeds(out, "The first seeds that stalled:", tally.stalledSeeds);
}

void printJson(std::ostream& out, const Duel& duel, const Request& request, Seed seed,
               std::uint64_t speed) {
    Json json;
    json.text("game", request.game->name).text("bot", nameOf(request.botFor(*request.game)));
    json.number("seed", seed).text("seed_text", std::to_string(seed));
    addTally(json, duel.ours);
    const std::vector<std::string> lengths = mapped(histogramOf(duel.ours), [](const Bar& bar) {
        Json range = Json().number("from", bar.shortest).number("to", bar.longest);
        return range.number("games", bar.games).str();
    });
    json.number("turns_per_second", speed).list("lengths", lengths);
    if (request.rival) {
        Json rival = Json().text("bot", nameOf(*request.rival));
        addTally(rival, duel.theirs);
        json.raw("against", rival.str()).fraction("difference", duel.difference());
        json.list("difference_interval", endsOf(duel.interval()));
    }
    out << json.str() << '\n';
}

} // namespace

void runSimulate(const Context& context) {
    const Request& request = context.request;
    context.display.screen.release(); // it shows its progress, and takes Ctrl-C
    const platform::Interruption interruption;
    const GameEntry& game = *request.game;
    const Deal deal = request.dealOf(game);
    const std::uint64_t games = request.games.value_or(usualGames);
    const auto keepGoing = [&](std::uint64_t begun) {
        context.output.showProgress(concat("Game ", begun, " of ", games));
        return !interruption.happened();
    };
    const Trial trial{.play = [&] { game.play(deal); },
                      .makeBot = [&] { return makeBot(game, request.botFor(game)); },
                      .games = games,
                      .seed = deal.seed,
                      .threads = static_cast<int>(request.threads.value_or(0)),
                      .keepGoing = keepGoing};

    const auto start = std::chrono::steady_clock::now();
    const BotMaker makeRival = [&] { return makeBot(game, *request.rival); };
    const Duel duel = compare(trial, request.rival ? makeRival : nullptr);
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
    context.output.showProgress("");
    const auto turns = static_cast<double>(duel.ours.turns + duel.theirs.turns);
    const auto speed = static_cast<std::uint64_t>(turns / std::max(taken.count(), 1e-9));
    std::ostringstream out;
    if (request.json) {
        printJson(out, duel, request, trial.seed, speed);
    } else {
        printText(out, duel.ours, request, trial.seed, speed);
        if (request.rival) {
            printRivalry(out, duel, request);
        }
    }
    context.output.show({"Simulation", out.str()});
}

} // namespace wilds
