// What the forest's puzzles are about, and the search for a glade that shows it.

#include "core/lists.hpp"
#include "dogforest/advisor/counting.hpp"
#include "dogforest/puzzles/puzzles.hpp"
#include "dogforest/puzzles/routes.hpp"

namespace wilds::dogforest {
namespace {

/// A meal shows its worth as one digit.
constexpr int richestMeal = 9;

struct Size {
    int rows;
    int cols;
    int walls;
    int meals;
};

/// A route's level is the foresight that it needs. Few small glades need more than 4.
constexpr int lowestLevel = 3;
constexpr Size sizeAt(int level) {
    return level <= 4 ? Size{6, 7, 10, 5} : Size{7, 8, 14, 8};
}

/// What sets a best route apart.
struct Theme {
    std::string_view idea;
    bool (*fits)(const Route&, const Glade&);
};

bool breaksAWall(const Route& best, const Glade& glade) {
    return anyOf(best, [&](Position at) { return isWall(glade.forest.squares[at]); });
}

bool doublesBack(const Route& best, const Glade& glade) {
    return anyOf(best, [&](Position at) {
        return at == glade.forest.start || std::count(best.begin(), best.end(), at) > 1;
    });
}

bool leavesARichMeal(const Route& best, const Glade& glade) {
    constexpr int rich = 6;
    return anyOf(without(glade.meals(), best),
                 [&](Position meal) { return glade.worth[meal] >= rich; });
}

constexpr auto themes = std::to_array<Theme>({{"through a wall", breaksAWall},
                                              {"there and back", doublesBack},
                                              {"leave a rich meal", leavesARichMeal}});

Glade randomGlade(const Size& size, Dice& dice) {
    Glade glade{{{0, 0}, {size.rows - 1, size.cols - 1}}};
    glade.forest.squares.fill(Square::open);
    glade.forest.start = {dice.roll(0, size.rows - 1), 0};
    glade.forest.exit = {dice.roll(0, size.rows - 1), size.cols - 1};
    glade.forest.squares[glade.forest.exit] = Square::exit;
    glade.strength = dice.roll(wallCost + 2, 3 * wallCost);
    for (int placed = 0; placed < size.walls + size.meals;) {
        const int row = dice.roll(0, size.rows - 1);
        const Position at{row, dice.roll(0, size.cols - 1)};
        if (at != glade.forest.start && glade.forest.squares[at] == Square::open) {
            const bool isMeal = placed++ < size.meals;
            glade.forest.squares[at] = isMeal ? Square::food : Square::horizontalWall;
            glade.worth[at] = isMeal ? dice.roll(stepCost, richestMeal) : 0;
        }
    }
    return glade;
}

Puzzle search(int level, const Theme& theme, Seed seed) {
    Dice dice(seed);
    while (true) {
        const Glade glade = randomGlade(sizeAt(level), dice);
        const Route route = bestRoute(glade);
        const Sight start = sightAfter({}, glade);
        // No walker needs to see more meals than a best route has, and that is quicker to ask.
        if (std::ssize(summaryOf(start, route).meals) >= level && theme.fits(route, glade) &&
            needsForesight(level, sightAfter(route, glade).strength, glade)) {
            return puzzleOf(glade, route);
        }
    }
}

} // namespace

std::vector<PuzzleIdea> puzzleIdeas() {
    if (stepCost != 2 || wallCost != 6 || forestSize < Glade::mostCols) {
        return {};
    }
    std::vector<PuzzleIdea> ideas;
    for (int level = lowestLevel; level <= highestLevel; ++level) {
        for (const Theme& theme : themes) {
            ideas.push_back({theme.idea, level,
                             [level, theme](Seed seed) { return search(level, theme, seed); }});
        }
    }
    return ideas;
}

} // namespace wilds::dogforest
