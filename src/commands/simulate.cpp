#include "core/simulate.hpp"

#include "commands/commands.hpp"
#include "core/text.hpp"
#include "platform/Terminal.hpp"
#include "platform/process.hpp"

#include <chrono>
#include <cmath>
#include <iomanip>
#include <iostream>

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

double meanLeft(const Tally& tally) {
    return static_cast<double>(tally.leftInWins) /
           static_cast<double>(std::max<std::uint64_t>(tally.wins, 1));
}

void printText(const Tally& tally, const Request& request, Seed seed, std::uint64_t speed) {
    constexpr std::uint64_t longestBar = 40;
    std::cout << request.game->name << ", played by " << nameOf(request.chosenBot())
              << " from seed " << seed << "\nWon " << tally.wins << " of " << tally.games << ": "
              << percent(tally.winRate()) << " (95% interval " << percent(tally.interval().low)
              << " to " << percent(tally.interval().high) << ")\n"
              << tally.unfinished << " reached the limit of " << botTurnLimit
              << " turns, which counts as not won\n\n        Turns     Games\n";
    const std::uint64_t most = *std::max_element(tally.lengths.begin(), tally.lengths.end());
    for (const Bar& bar : histogramOf(tally)) {
        std::cout << std::setw(13)
                  << std::to_string(bar.shortest) + '-' + std::to_string(bar.longest)
                  << std::setw(10) << bar.games << ' '
                  << std::string(indexOf((bar.games * longestBar + most - 1) / most), '#') << '\n';
    }
    if (tally.leftInWins > 0) {
        std::cout << "\nA win left "
                  << request.game->remainder(static_cast<int>(std::lround(meanLeft(tally))))
                  << " on average";
    }
    std::cout << '\n' << tally.turns << " turns, " << speed << " turns per second\n";
}

void printJson(const Tally& tally, const Request& request, Seed seed, std::uint64_t speed) {
    std::cout << "{\"game\": \"" << request.game->name << "\", \"bot\": \""
              << nameOf(request.chosenBot()) << "\", \"seed\": " << seed
              << ", \"games\": " << tally.games << ", \"wins\": " << tally.wins
              << ", \"rate\": " << tally.winRate() << ", \"interval\": [" << tally.interval().low
              << ", " << tally.interval().high << "], \"turn_limit\": " << botTurnLimit
              << ", \"unfinished\": " << tally.unfinished << ", \"turns\": " << tally.turns
              << ", \"turns_per_second\": " << speed
              << ", \"mean_left_in_wins\": " << meanLeft(tally) << ", \"lengths\": [";
    std::string_view comma;
    for (const Bar& bar : histogramOf(tally)) {
        std::cout << std::exchange(comma, ", ") << "{\"from\": " << bar.shortest
                  << ", \"to\": " << bar.longest << ", \"games\": " << bar.games << '}';
    }
    std::cout << "]}\n";
}

} // namespace

void runSimulate(const Request& request, Display& /*display*/) {
    const platform::Interruption interruption;
    const bool showsProgress = platform::complainsOnTerminal();
    std::string progress;
    const Deal deal = request.deal();
    const std::uint64_t games = request.games.value_or(usualGames);
    const Trial trial{.play = [&] { request.game->play(deal); },
                      .makeBot = [&] { return makeBot(*request.game, request.chosenBot()); },
                      .games = games,
                      .seed = deal.seed,
                      .threads = request.threads,
                      .keepGoing =
                          [&](std::uint64_t begun) {
                              if (showsProgress) {
                                  progress = "Game " + std::to_string(begun) + " of " +
                                             std::to_string(games);
                                  std::cerr << '\r' + progress;
                              }
                              return !interruption.happened();
                          }};

    const auto start = std::chrono::steady_clock::now();
    const Tally tally = simulate(trial);
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
    if (!progress.empty()) {
        std::cerr << '\r' + std::string(progress.size() + 2, ' ') + '\r'; // with any echoed ^C
    }
    const double speed = static_cast<double>(tally.turns) / std::max(taken.count(), 1e-9);
    (request.json ? printJson : printText)(tally, request, trial.seed,
                                           static_cast<std::uint64_t>(speed));
    std::cout.flush();
}

} // namespace wilds
