// How well a habit can solve the valley's puzzles, and how soon each puzzle is on the screen.

#include "support/puzzles.hpp"

#include "bench/bench.hpp"
#include "dinos/puzzles/proof.hpp"
#include "support/Seat.hpp"
#include "support/play.hpp"

#include <map>

namespace wilds::bench {
namespace {

using namespace wilds::test;

constexpr int daysInYear = 365;

Day dayOfYear(int number) {
    return dayOf("2027-01-01").value() + std::chrono::days{number};
}

/// What a player could count for a square, by its name.
std::map<std::string, int> countsFor(Position square, const dinos::Field& field) {
    std::map<std::string, int> counts{{"walls", field.wallsBeside(square)}};
    const std::optional<Direction> way = stepBetween(field.player, square);
    const Position beyond = way ? field.bounds.step(square, *way) : square;
    for (const auto& [centre, of] : {std::pair(square, ""), std::pair(beyond, " of the next")}) {
        for (int steps = 0; steps <= 4; ++steps) {
            const int within = field.countWithin(centre, steps);
            counts[concat("within ", steps, of)] = within;
            counts[concat("at exactly ", steps, of)] =
                within - field.countWithin(centre, steps - 1);
        }
    }
    return counts;
}

/// For each habit, how many puzzles it solves. Where it finds a tie, it guesses.
using Solved = std::map<std::string, double>;

/// The habits take the square with the most of a count, or with the fewest.
void tryHabits(const std::string& lead, const dinos::Squares& choices, Position answer,
               const dinos::Field& field, Solved& solved) {
    const auto counts = mapped(choices, [&](Position at) { return countsFor(at, field); });
    for (const auto& [name, own] : countsFor(answer, field)) {
        std::vector<int> all =
            mapped(counts, [key = name](const auto& one) { return one.at(key); });
        std::sort(all.begin(), all.end());
        const double share = 1.0 / static_cast<double>(std::count(all.begin(), all.end(), own));
        solved[concat(lead, "fewest ", name)] += own == all.front() ? share : 0;
        solved[concat(lead, "most ", name)] += own == all.back() ? share : 0;
    }
}

/// Where several squares are safe, the habits choose among those, and otherwise among all.
void habitsAt(int level) {
    Solved solved;
    double guessed = 0;
    int valleys = 0;
    for (Seed seed = 0; valleys < 2000; ++seed) {
        const PuzzlePick pick = puzzleAfter("", level, scramble(seed), games());
        if (pick.game->name != "dinos") {
            continue;
        }
        const Exercise exercise = pick.deal().exercise;
        const dinos::Field field = fieldIn(exercise.position.frame);
        const Position answer =
            field.squareAfter(dinos::actions[indexOf(rightAnswersTo(exercise)[0])]);
        const dinos::Squares safe = safeSquares(field);
        const dinos::Squares choices = safe.size() > 1 ? safe : squaresAround(field);
        ++valleys;
        guessed += 1.0 / static_cast<double>(choices.size());
        tryHabits("", choices, answer, field, solved);
        if (answer != field.player) {
            tryHabits("never stay, ", without(choices, {field.player}), answer, field, solved);
        }
    }
    const auto best =
        std::max_element(solved.begin(), solved.end(),
                         [](const auto& a, const auto& b) { return a.second < b.second; });
    const std::string unit = concat("% of ", valleys);
    report(concat("level ", level, ", guessing"), 100 * guessed / valleys, unit);
    report(concat("  the best of ", solved.size(), ": ", best->first), 100 * best->second / valleys,
           unit);
}

/// The seconds from the command or the key, through the search, to the screen, by level.
class Waits {
public:
    /// Sees the puzzle, and answers it. The next wait begins with the Enter that goes on.
    void pass(Seat& seat, const PuzzlePick& pick, const std::string& place) {
        seat.see(place);
        m_seconds[pick.idea->level].push_back(
            std::chrono::duration<double>(seat.lastOutput() - m_start).count());
        seat.send(replaced(lineThatSolves(pick.deal().exercise), "stand", "."));
        seat.see("Enter goes on");
        restart();
        seat.send("\r");
    }

    void restart() { m_start = std::chrono::steady_clock::now(); }

    /// Level 1 comes first, so its wait is mostly the program's start.
    void print(int from, int to) const {
        const double start = percentile(m_seconds.at(1), 50);
        for (int level = from; level <= to; ++level) {
            const std::vector<double>& each = m_seconds.at(level);
            reportAgainst(concat("level ", level, " on the screen, median"), percentile(each, 50),
                          "starting", start);
            reportAgainst(concat("  the slowest of ", each.size()), percentile(each, 100),
                          "starting", start);
        }
    }

private:
    std::chrono::steady_clock::time_point m_start;
    std::map<int, std::vector<double>> m_seconds;
};

void waitsInAYear() {
    Waits waits;
    for (int day = 0; day < daysInYear; ++day) {
        waits.restart();
        Seat seat("wilds puzzles --daily=" + dateOf(dayOfYear(day)));
        for (const PuzzlePick& pick : puzzlesOf(dayOfYear(day), games())) {
            waits.pass(seat, pick, concat(pick.idea->level, " of ", puzzlesPerDay));
        }
    }
    waits.print(1, puzzlesPerDay);
}

void waitsInRuns() {
    Waits waits;
    for (Seed run = 0; run < daysInYear; ++run) {
        const std::vector<PuzzlePick> picks = climbOf(run, highestLevel, games());
        waits.restart();
        Seat seat(concat("wilds puzzles --seed ", run));
        for (const PuzzlePick& pick : picks) {
            waits.pass(seat, pick, concat("at level ", pick.idea->level));
        }
    }
    waits.print(puzzlesPerDay + 1, highestLevel);
}

} // namespace

void puzzles() {
    for (int level = 1; level < puzzlesPerDay; ++level) {
        habitsAt(level);
    }
    waitsInAYear();
    waitsInRuns();
}

} // namespace wilds::bench
