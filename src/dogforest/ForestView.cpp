#include "dogforest/ForestView.hpp"

#include "core/Json.hpp"
#include "core/layout.hpp"
#include "core/lists.hpp"
#include "core/text.hpp"
#include "dogforest/cells.hpp"

namespace wilds::dogforest {
namespace {

constexpr Cell foodCell{static_cast<char>(Square::food), Role::good};
constexpr Cell trapCell{static_cast<char>(Square::trap), Role::bad};
constexpr Cell sprungCell{'x', Role::marked};
constexpr Cell askedCell{'?', Role::breach};

constexpr auto legend = std::to_array<LegendEntry>(
    {{dogCell, "the dog"}, {exitCell, "the exit"}, {foodCell, "food"}, {wallCell, "a wall"}});

constexpr auto markLegend =
    std::to_array<LegendEntry>({{{'>', Role::advice}, "the route", arrowSymbols},
                                {twiceCell, "there and back"},
                                {{'1', Role::planned}, "planned meal", plannedSymbols},
                                {laterMealCell, "later meal"},
                                {missedCell, "missed meal"},
                                {extraCell, "extra meal"},
                                {yourCell, "your way"},
                                {breachCell, "wall to break"},
                                {askedCell, "this wall"},
                                {trailCell, "trodden, safe"},
                                {sprungCell, "sprung trap"},
                                {trapCell, "hidden trap"}});

constexpr auto pictures = std::to_array<Picture>({{dogCell.symbol, "🐶"},
                                                  {exitCell.symbol, "🏠"},
                                                  {foodCell.symbol, "🍖"},
                                                  {trapCell.symbol, "🪤"},
                                                  {wallCell.symbol, "🌲"},
                                                  {breachCell.symbol, "🪓"},
                                                  {askedCell.symbol, "🚧"},
                                                  {sprungCell.symbol, "💥"}});

Cell cellAt(const Sight& sight, Position at) {
    const Square square = sight.forest.squares[at];
    if (at == sight.dog) {
        return dogCell;
    }
    if (at == sight.wall) {
        return askedCell;
    }
    if (isWall(square)) {
        return wallCell;
    }
    for (const Cell cell : {exitCell, foodCell, trapCell}) {
        if (cell.symbol == static_cast<char>(square)) {
            return cell;
        }
    }
    if (sight.forest.sprung[at]) {
        return sprungCell;
    }
    return sight.forest.trodden[at] ? trailCell : Cell{'.', Role::faint};
}

/// Nothing after a move that is not worth a flash.
std::optional<Highlight> flashOf(const Sight& sight) {
    const News::Kind kind = sight.wall ? News::Kind::none : sight.news.kind;
    const bool bad = kind == News::Kind::trap || sight.strength <= 0;
    if (bad || kind == News::Kind::meal || kind == News::Kind::exit ||
        kind == News::Kind::knocked) {
        return Highlight{sight.dog, bad};
    }
    return std::nullopt;
}

std::optional<Result> resultOf(const Sight& sight, const std::string& name) {
    if (sight.dog == sight.forest.exit) {
        return Result{name + " is out of the forest.", true};
    }
    return sight.strength <= 0 ? std::optional(Result{name + " has no strength left.", false})
                               : std::nullopt;
}

std::string deathIn(const Forest& forest) {
    int traps = 0;
    forestBounds.forEach([&](Position at) { traps += forest.sprung[at] ? 1 : 0; });
    return traps > 0 ? "It died after springing " + counted(traps, "trap") + '.'
                     : "It died of hunger.";
}

std::string_view describe(const Sight& sight, Position at) {
    if (!forestBounds.contains(at)) {
        return "the edge";
    }
    switch (sight.forest.squares[at]) {
    case Square::open:
        return "open";
    case Square::food:
        return "food";
    case Square::trap:
        return "a trap";
    case Square::exit:
        return "the exit";
    case Square::horizontalWall:
    case Square::verticalWall:
        break;
    }
    return "a wall";
}

std::string nearestFood(const Sight& sight) {
    constexpr std::size_t mentioned = 4;
    std::vector<Position> food = squaresOf(sight.forest, Square::food);
    sortBy(food, [&](Position at) { return distance(sight.dog, at); });
    food.resize(std::min(food.size(), mentioned));
    const auto ways = mapped(food, [&](Position at) { return wayBetween(sight.dog, at); });
    return ways.empty() ? "none" : joined(ways, "; ");
}

} // namespace

Frame ForestView::frame() const {
    const std::string name = clipped(m_name, 20);
    Frame frame;
    frame.title = name + " in the forest";
    frame.result = resultOf(m_sight, name);
    frame.epilogue = m_sight.strength <= 0 ? deathIn(m_sight.forest) : "";
    frame.bounds = forestBounds;
    forestBounds.forEach([&](Position at) { frame.cells[at] = cellAt(m_sight, at); });
    if (m_sight.wall) {
        frame.prompt = "Knock the wall down (y), or leave it (n)? ";
        frame.outlook = {concat("A wall. Knocking it down costs ", wallCost,
                                ", and leaving it costs ", hesitationCost, '.'),
                         Role::strong};
    }
    frame.flash = flashOf(m_sight);
    frame.entranceRow = m_sight.forest.start.row;
    frame.exitRow = m_sight.forest.exit.row;
    frame.turn = m_sight.moves;
    frame.left = m_sight.strength;
    frame.status = {{"Strength", std::to_string(m_sight.strength)},
                    {"Level", std::string(recipeOf(m_sight.level).name)},
                    {"Moves", std::to_string(m_sight.moves)}};
    frame.gauge = Gauge{m_sight.strength, 2 * startingStrength, m_sight.news.change};
    frame.event = {m_sight.news.sentence(name), startling() ? Role::bad : Role::plain};
    if (m_sight.news.change > 0) {
        frame.event.role = Role::good;
    }
    frame.legend = legend;
    frame.markLegend = markLegend;
    frame.pictures = pictures;
    return frame;
}

std::string ForestView::description() const {
    const std::string name(m_name);
    const std::string news = m_sight.news.sentence(name);
    std::string text = news.empty() ? "" : news + '\n';
    text += concat("Strength ", m_sight.strength, ".\n");
    if (const std::optional<Result> result = resultOf(m_sight, name)) {
        return text + result->inWords().text + '\n';
    }
    const Position dog = m_sight.dog;
    const std::vector<std::string> around = mapped(directions, [&](Direction way) {
        return concat(nameOf(way), " is ", describe(m_sight, beside(dog, way)));
    });
    return concat(text, name, " is at row ", dog.row + 1, ", column ", dog.col + 1,
                  ".\nAdjacent: ", joined(around, "; "), ".\nNearest food: ", nearestFood(m_sight),
                  ".\nThe exit: ", wayBetween(dog, m_sight.forest.exit), ".\n");
}

void ForestView::addFacts(Json& json) const {
    json.board(forestBounds, [&](Position at) { return m_sight.symbolAt(at); })
        .number("left", m_sight.strength)
        .square("position", m_sight.dog, forestBounds)
        .square("exit", m_sight.forest.exit, forestBounds)
        .number("hidden_traps", m_sight.hiddenTraps);
    if (m_sight.wall) {
        json.square("wall", *m_sight.wall, forestBounds);
    } else if (m_sight.news.kind != News::Kind::none) {
        json.text("news", m_sight.news.sentence(m_name));
    }
}

std::string ForestView::misfortune() const {
    const News news = m_sight.news;
    if (m_sight.wall) {
        return ""; // the news is of the move before
    }
    if (news.kind == News::Kind::trap) {
        return "a trap of " + std::to_string(-news.change);
    }
    const bool small = news.kind == News::Kind::meal && 2 * news.change < leastAmount + mostAmount;
    return small ? "a meal of only " + std::to_string(news.change) : "";
}

Digest ForestView::fingerprint() const {
    Digest digest;
    digest.add(m_sight.strength).add(m_sight.moves);
    forestBounds.forEach([&](Position at) { digest.add(int{m_sight.symbolAt(at)}); });
    return digest;
}

} // namespace wilds::dogforest
