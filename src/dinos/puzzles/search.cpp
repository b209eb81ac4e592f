// What the valley's puzzles are about, and the search for a position that shows it.

#include "core/lists.hpp"
#include "dinos/odds.hpp"
#include "dinos/puzzles/habits.hpp"
#include "dinos/puzzles/puzzles.hpp"

namespace wilds::dinos {
namespace {

using Goal = Find::Goal;

/// The least risk must be this much less than any other.
constexpr double clearMargin = 0.03;
/// With fewer safe squares, a guess would too often keep a way out.
constexpr std::size_t fewestChoices = 3;
/// The habits are left free to work in one puzzle of so many. If they never did, their opposites
/// would.
constexpr int dealsPerFreeOne = 5;
/// These are added at the end, too far away to matter.
constexpr int bystanders = 3;

// Positions with one right answer.

std::optional<Find> safeMoveIn(const Field& field) {
    const Squares safe = safeSquares(field);
    if (safe.size() != 1 || field.wallsBeside(field.player) > 0) { // so there are four steps
        return std::nullopt;
    }
    return Find{Goal::safeMove, field, movesTo(safe[0], field)};
}

/// The moves within the margin of the safest.
std::vector<Action> safestMoves(const PerAction& safety) {
    std::vector<Action> moves(actions.begin(), actions.end());
    std::erase_if(moves, [&, best = largestOf(safety)](Action move) {
        return safety[indexOf(move)] < best - clearMargin;
    });
    return moves;
}

/// Shots at two neighbours are equally good, so they count as one answer.
std::optional<Find> leastRiskIn(const Field& field) {
    const PerAction safety = survivalOdds(field);
    const std::vector<Action> best = safestMoves(safety);
    const bool isOne = best.size() == 1 || (best.size() == 2 && isShot(best[0]) && isShot(best[1]));
    const bool inCorner = field.wallsBeside(field.player) > 1; // where they pile up on few squares
    if (largestOf(safety) == 1 || !isOne || inCorner) {
        return std::nullopt;
    }
    return Find{Goal::leastRisk, field, best};
}

std::optional<Find> wayOutIn(const Field& field) {
    const Squares safe = safeSquares(field);
    if (safe.size() < fewestChoices) {
        return std::nullopt;
    }
    std::optional<Find> find;
    for (const Position square : safe) {
        const Field after = withPlayerOn(square, field);
        if (chanceOfBeingCornered(after) > 0) {
            continue;
        }
        const Squares waysOut = sureSquares(after);
        if (find || waysOut.size() != 1) {
            return std::nullopt;
        }
        find = Find{Goal::wayOut, field, movesTo(square, field), waysOut[0]};
    }
    return find;
}

std::optional<Find> findIn(const Field& field, Goal goal) {
    if (goal == Goal::safeMove) {
        return safeMoveIn(field);
    }
    return goal == Goal::leastRisk ? leastRiskIn(field) : wayOutIn(field);
}

/// Whether a habit does better there than a guess among the safe squares.
bool helpsAHabit(const Find& find) {
    const Squares safe = safeSquares(find.field);
    return anyOf(habits, [&](Habit habit) {
        const Squares liked = favouritesOf(habit, safe, find.field);
        return contains(liked, find.square()) && liked != safe;
    });
}

// What a position may be about.

bool stays(const Find& find) {
    return find.square() == find.field.player;
}

bool stepsOntoOne(const Find& find) {
    return find.field.crowd[find.square()] > 0;
}

bool stepsIntoTheOpen(const Find& find) {
    return !stays(find) && !stepsOntoOne(find);
}

/// A step onto a dinosaur would be as safe as the answer, if no wall could keep it there.
bool turnsOnAWall(const Find& find) {
    const double best = survivalOdds(find.field)[indexOf(find.answers[0])];
    return anyOf(squaresAround(find.field), [&](Position square) {
        Field vacated = find.field;
        vacated.crowd[square] = 0;
        return square != find.square() && survival(vacated, {square, {}}) >= best;
    });
}

/// Whoever counts each stack as one dinosaur chooses another move.
bool turnsOnAStack(const Find& find) {
    Field flat = find.field;
    flat.bounds.forEach([&](Position at) { flat.crowd[at] = flat.crowd[at] > 0 ? 1 : 0; });
    return !contains(safestMoves(survivalOdds(flat)), find.answers[0]);
}

struct Range {
    int least;
    int most;
};

struct Recipe {
    std::string_view idea;
    int level;
    Goal goal;
    Range beside;  ///< how many dinosaurs are beside the player
    Range further; ///< and how many more are near enough to matter
    bool (*fits)(const Find&);
};

// A way out may be to stay, or to step onto a dinosaur. Each is also a false lead, where the answer
// is to run on, so that neither becomes a habit.
constexpr auto recipes = std::to_array<Recipe>({
    {"open ground", 1, Goal::safeMove, {1, 2}, {2, 4}, stepsIntoTheOpen},
    {"onto a dinosaur", 1, Goal::safeMove, {1, 3}, {2, 4}, stepsOntoOne},
    {"the valley's wall", 1, Goal::safeMove, {1, 3}, {2, 3}, turnsOnAWall},
    {"stay", 1, Goal::safeMove, {0, 0}, {3, 5}, stays},
    {"the valley's wall", 2, Goal::leastRisk, {2, 4}, {4, 7}, turnsOnAWall},
    {"the stack", 2, Goal::leastRisk, {2, 4}, {5, 8}, turnsOnAStack},
    {"onto a dinosaur", 2, Goal::leastRisk, {2, 4}, {4, 8}, stepsOntoOne},
    {"which shot", 2, Goal::leastRisk, {1, 3}, {6, 8}, stays},
    {"run on", 3, Goal::wayOut, {0, 0}, {6, 7}, stepsIntoTheOpen},
    {"run on", 3, Goal::wayOut, {1, 1}, {6, 6}, stepsIntoTheOpen},
    {"stay", 3, Goal::wayOut, {0, 0}, {6, 7}, stays},
    {"onto a dinosaur", 3, Goal::wayOut, {1, 1}, {6, 6}, stepsOntoOne},
    {"run on", 4, Goal::wayOut, {0, 0}, {8, 9}, stepsIntoTheOpen},
    {"run on", 4, Goal::wayOut, {1, 1}, {7, 8}, stepsIntoTheOpen},
    {"stay", 4, Goal::wayOut, {0, 0}, {8, 9}, stays},
    {"onto a dinosaur", 4, Goal::wayOut, {1, 1}, {7, 8}, stepsOntoOne},
});

// The search.

Position randomSquare(Bounds bounds, Dice& dice) {
    const int row = dice.roll(bounds.first.row, bounds.last.row);
    return {row, dice.roll(bounds.first.col, bounds.last.col)};
}

/// Adds dinosaurs, each that many steps from the player, until there are `count`.
void scatter(Field& field, int count, Range steps, Dice& dice) {
    while (field.dinosaurs < count) {
        const Position at = randomSquare(field.bounds, dice);
        if (const int away = distance(at, field.player);
            away >= steps.least && away <= steps.most) {
            ++field.crowd[at];
            ++field.dinosaurs;
        }
    }
}

Find search(const Recipe& recipe, Seed seed) {
    Dice dice(seed);
    const Bounds bounds = valleyBounds(puzzleValley.rows, puzzleValley.cols);
    const int reach = recipe.goal == Goal::wayOut ? 1 + corneringRange : 2;
    const int adjacent = dice.roll(recipe.beside.least, recipe.beside.most);
    const int near = adjacent + dice.roll(recipe.further.least, recipe.further.most);
    const bool habitsMayWork = recipe.goal != Goal::wayOut || dice.roll(1, dealsPerFreeOne) == 1;
    while (true) {
        Field field{bounds, randomSquare(bounds, dice), 0, {}};
        scatter(field, adjacent, {1, 1}, dice);
        scatter(field, near, {2, reach}, dice);
        std::optional<Find> find = findIn(field, recipe.goal);
        if (find && recipe.fits(*find) && (habitsMayWork || !helpsAHabit(*find))) {
            scatter(find->field, std::min(near + bystanders, puzzleValley.dinosaurs),
                    {reach + 1, bounds.area()}, dice);
            return *find;
        }
    }
}

} // namespace

std::vector<PuzzleIdea> puzzleIdeas() {
    // The proofs need a shot that can miss, and the search one that is sometimes the least risk.
    if (!isPlayable(puzzleValley) || shotsPerHit < 2 || shotsPerHit > 4) {
        return {};
    }
    return mapped(recipes, [](const Recipe& recipe) {
        return PuzzleIdea{recipe.idea, recipe.level,
                          [recipe](Seed seed) { return puzzleOf(search(recipe, seed)); }};
    });
}

} // namespace wilds::dinos
