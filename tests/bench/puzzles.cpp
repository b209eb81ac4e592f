// Whether a year of puzzles can be solved by habit, and how soon each is on the screen.

#include "support/puzzles.hpp"

#include "bench/bench.hpp"
#include "dinos/odds.hpp"
#include "dinos/puzzles/habits.hpp"
#include "support/Seat.hpp"
#include "support/play.hpp"

#include <map>
#include <numeric>

namespace wilds::bench {
namespace {

using namespace wilds::test;

constexpr int daysInYear = 365;

Day dayOfYear(int number) {
    return dayOf("2027-01-01").value() + std::chrono::days{number};
}

/// For each way of choosing, its chance at each puzzle that it applies to.
using Chances = std::map<std::string, std::vector<double>>;

/// That a guess among the squares finds the answer.
double chanceAmong(const dinos::Squares& squares, const Riddle& riddle) {
    const dinos::Field field = fieldIn(riddle.position.frame);
    const Position answer = field.squareAfter(dinos::actions[indexOf(rightAnswersTo(riddle)[0])]);
    return contains(squares, answer) ? 1.0 / static_cast<double>(squares.size()) : 0;
}

/// Where several squares are safe, the habits choose among those, and otherwise among all.
void tryValley(const Puzzle& puzzle, Chances& chances) {
    using namespace dinos;
    const Riddle& first = puzzle.riddles[0];
    const Field field = fieldIn(first.position.frame);
    const Squares safe = safeSquares(field);
    const Squares choices = safe.size() > 1 ? safe : squaresAround(field);
    chances["valley: guessing"].push_back(chanceAmong(choices, first));
    constexpr std::array names{"valley: the smallest crowd",
                               "valley: the emptiest square two ahead",
                               "valley: keeping off the walls"};
    for (const Habit habit : habits) {
        chances[names.at(indexOf(habit))].push_back(
            chanceAmong(favouritesOf(habit, choices, field), first));
    }
    if (puzzle.riddles.size() > 1) {
        const Riddle& second = puzzle.riddles[1];
        chances["valley's second move: guessing"].push_back(
            chanceAmong(squaresAround(fieldIn(second.position.frame)), second));
        chances["valley's second move: the same move again"].push_back(
            contains(rightAnswersTo(second), rightAnswersTo(first)[0]) ? 1 : 0);
    }
}

void tryForest(const Riddle& riddle, Chances& chances) {
    using namespace dogforest;
    const Glade glade = gladeIn(riddle.position.frame);
    const int most = tripsAlong(bestRoute(glade), glade).back().strength;
    constexpr std::array names{"forest: the nearest meal", "forest: the nearest meal that pays"};
    for (const Appetite appetite : appetites) {
        chances[names.at(indexOf(appetite))].push_back(strengthBy(appetite, glade) == most ? 1 : 0);
    }
}

void habitsAt(int level) {
    Chances chances;
    for (int day = 0; day < daysInYear; ++day) {
        const Puzzle puzzle = puzzlesOf(dayOfYear(day), games())[indexOf(level - 1)].deal();
        if (puzzle.riddles[0].form == Riddle::Form::walk) {
            tryForest(puzzle.riddles[0], chances);
        } else {
            tryValley(puzzle, chances);
        }
    }
    for (const auto& [habit, each] : chances) {
        const double sum = std::accumulate(each.begin(), each.end(), 0.0);
        report(concat("level ", level, ", ", habit), 100 * sum / static_cast<double>(each.size()),
               concat("% of ", each.size()));
    }
}

/// From the command or the key, through the search, to the screen.
void waits() {
    using Clock = std::chrono::steady_clock;
    std::map<std::string, std::vector<double>> seconds;
    std::vector<double> starts;
    for (int day = 0; day < daysInYear; ++day) {
        auto start = Clock::now();
        Seat seat("wilds puzzles --daily=" + dateOf(dayOfYear(day)));
        for (const PuzzlePick& pick : puzzlesOf(dayOfYear(day), games())) {
            seat.see(concat(pick.idea->level, " of ", puzzleLevels));
            const double wait = std::chrono::duration<double>(seat.lastOutput() - start).count();
            (pick.idea->level == 1 ? starts : seconds[pick.game->place]).push_back(wait);
            seat.send(pick.deal().riddles.size() == 1 ? "\t" : "\t\r\t");
            seat.see("Enter goes on");
            seat.settle(std::chrono::milliseconds{10});
            start = Clock::now();
            seat.send("\r");
        }
    }
    for (const auto& [place, each] : seconds) {
        reportAgainst(concat("a ", place, " on the screen, median"), percentile(each, 50),
                      "starting", percentile(starts, 50));
        reportAgainst(concat("  the slowest of ", each.size()), percentile(each, 100), "starting",
                      percentile(starts, 50));
    }
}

} // namespace

void puzzles() {
    for (int level = 1; level <= puzzleLevels; ++level) {
        habitsAt(level);
    }
    waits();
}

} // namespace wilds::bench
