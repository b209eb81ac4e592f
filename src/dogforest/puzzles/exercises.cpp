// What a puzzle in the forest shows and says.

#include "core/lists.hpp"
#include "core/text.hpp"
#include "dogforest/ForestView.hpp"
#include "dogforest/advisor/counting.hpp"
#include "dogforest/cells.hpp"
#include "dogforest/puzzles/puzzles.hpp"
#include "dogforest/questions.hpp"

#include <utility>

namespace wilds::dogforest {
namespace {

constexpr Question routeQuestion{
    .prompt = "Move (u, d, l, r, a run such as rrd, undo, hint or q)",
    .choices = moveChoices,
    .accepted = "Type u, d, l or r, or a run such as rrd, undo to go back, hint to give up, or q.",
    .style = Question::Style::run};

constexpr std::string_view digits = "123456789";

constexpr auto gladeLegend = std::to_array<LegendEntry>({{dogCell, "the dog"},
                                                         {exitCell, "the exit"},
                                                         {{'7', Role::good}, "a meal of 7"},
                                                         {wallCell, "a wall"}});

constexpr auto routeLegend =
    std::to_array<LegendEntry>({{{'>', Role::advice}, "a best route", arrowSymbols},
                                {twiceCell, "there and back"},
                                {{'7', Role::planned}, "its meals", digits},
                                {breachCell, "wall to break"},
                                {yourCell, "your way"},
                                {trailCell, "your steps"}});

Route routeOf(Exercise::Moves moves, const Glade& glade) {
    Route route;
    Position at = glade.forest.start;
    for (const Answer move : moves) {
        at = beside(at, directions[indexOf(move)]);
        route.push_back(at);
    }
    return route;
}

Cell mealCell(Position at, const Glade& glade, Role role) {
    return {digits[indexOf(glade.worth[at] - 1)], role};
}

std::string placeOf(Position at) {
    return concat("row ", at.row + 1, ", column ", at.col + 1);
}

/// Every meal and wall that is left.
std::string mapInWords(const Sight& sight, const Glade& glade) {
    std::string text =
        concat("The forest has ", glade.bounds.rows(), " rows and ", glade.bounds.cols(),
               " columns. The exit is at ", placeOf(glade.forest.exit), ".\n");
    for (int row = 0; row < glade.bounds.rows(); ++row) {
        std::vector<std::string> things;
        for (Position at{row, 0}; at.col < glade.bounds.cols(); ++at.col) {
            if (isWall(sight.forest.squares[at])) {
                things.push_back(concat("a wall in column ", at.col + 1));
            } else if (sight.forest.squares[at] == Square::food) {
                things.push_back(concat("a meal of ", glade.worth[at], " in column ", at.col + 1));
            }
        }
        text +=
            concat("Row ", row + 1, ": ", things.empty() ? "open" : joined(things, "; "), ".\n");
    }
    return text;
}

Snapshot snapshotAfter(const Route& route, const Glade& glade) {
    const Sight sight = sightAfter(route, glade);
    Frame frame = ForestView(sight, defaultName).frame();
    frame.title = "The best route";
    frame.bounds = glade.bounds;
    for (const Position at : squaresOf(sight.forest, Square::food)) {
        frame.cells[at] = mealCell(at, glade, Role::good);
    }
    frame.status.resize(1); // the strength
    frame.gauge.reset();
    frame.legend = gladeLegend;
    frame.markLegend = routeLegend;
    return {frame, concat("Strength ", sight.strength, ", at ", placeOf(sight.dog), ".\n"),
            mapInWords(sight, glade)};
}

/// Such as "2 right, 1 down".
std::string inWords(const Route& route, Position from) {
    std::vector<Direction> steps;
    for (const Position to : route) {
        steps.push_back(stepBetween(std::exchange(from, to), to).value());
    }
    std::vector<std::string> runs;
    for (auto run = steps.begin(); run != steps.end();) {
        const auto end = std::find_if(run, steps.end(), [&](Direction way) { return way != *run; });
        runs.push_back(concat(end - run, ' ', nameOf(*run)));
        run = end;
    }
    return joined(runs, ", ");
}

/// Such as "eats 6, 9 and 8, and breaks 1 wall".
std::string deedsOf(const Route& route, const Glade& glade) {
    const RouteSummary summary = summaryOf(sightAfter({}, glade), route);
    const auto worths = mapped(summary.meals, [&](Position at) { return concat(glade.worth[at]); });
    return concat("eats ", worths.empty() ? "nothing" : listed(worths, "and"),
                  summary.walls > 0 ? ", and breaks " + counted(summary.walls, "wall") : "");
}

std::string whyNot(Position to, const GladeState& state, const Glade& glade) {
    if (!glade.bounds.contains(to)) {
        return "That is the edge of the forest.";
    }
    return isWall(state.squareAt(to, glade))
               ? concat("A wall needs a strength of more than ", wallCost, '.')
               : "That step would take the last of the dog's strength.";
}

Response responseTo(const Route& route, const Glade& glade, int most) {
    const std::vector<GladeState> states = statesAlong(route, glade);
    const GladeState& state = states.back();
    const Snapshot position = snapshotAfter(route, glade);
    if (states.size() == route.size()) {
        return {Response::Kind::refused, whyNot(route.back(), state, glade), position};
    }
    if (state.dog != glade.forest.exit) {
        return {Response::Kind::underway, "", position};
    }
    if (state.strength < most) {
        return {
            Response::Kind::wrong,
            concat("Home with ", state.strength, ", which is ", most - state.strength, " short."),
            position};
    }
    return {Response::Kind::right, concat("Yes! Home with ", most, ", and no route brings more."),
            position};
}

/// The first position, with a best route drawn over the player's own.
Response answerBeside(const Route& own, const Route& best, const Glade& glade) {
    const Sight start = sightAfter({}, glade);
    std::vector<Mark> marks;
    for (const Position at : own) {
        if (at != glade.forest.exit && glade.forest.squares[at] != Square::food) {
            marks.push_back({at, yourCell});
        }
    }
    append(marks, marksAlong(start, best));
    for (const Position at : summaryOf(start, best).meals) {
        marks.push_back({at, mealCell(at, glade, Role::planned)});
    }
    Snapshot board{marked(snapshotAfter({}, glade).frame, marks),
                   "Its steps: " + inWords(best, start.dog) + ".\n"};
    std::string text = concat("A best route brings ", sightAfter(best, glade).strength, ". It ",
                              deedsOf(best, glade), '.');
    if (sightAfter(own, glade).dog == glade.forest.exit) {
        text += concat(" Yours ", deedsOf(own, glade), '.');
    }
    return {Response::Kind::right, text, board};
}

} // namespace

Puzzle puzzleOf(const Glade& glade, const Route& best) {
    const int most = sightAfter(best, glade).strength;
    const std::string costs =
        concat("A step costs ", stepCost, ", or ", wallCost,
               " into a wall. A meal gives what it shows. A step onto a meal or the exit is free.");
    const std::string rules =
        concat("Walk the dog to the exit with the most strength that any route brings. There are "
               "no traps.\n",
               costs,
               "\nA wall that you step into is gone, and so is a meal. The dog's strength must "
               "stay above 0, so a wall needs more than ",
               wallCost, ". You may take steps back.");
    const Exercise exercise{snapshotAfter({}, glade),
                            &routeQuestion,
                            concat("Bring home ", most, ". No route brings more."),
                            [glade, most](Exercise::Moves moves) {
                                return responseTo(routeOf(moves, glade), glade, most);
                            },
                            [glade, best](Exercise::Moves moves) {
                                return answerBeside(routeOf(moves, glade), best, glade);
                            },
                            Exercise::Form::route,
                            rules};
    return {costs, exercise};
}

} // namespace wilds::dogforest
