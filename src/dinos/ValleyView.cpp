#include "dinos/ValleyView.hpp"

#include "core/Json.hpp"
#include "dinos/Player.hpp"
#include "dinos/Valley.hpp"

namespace wilds::dinos {
namespace {

constexpr Cell ground{'.', Role::faint};

constexpr auto legend = std::to_array<LegendEntry>({{{'@', Role::player}, "you"},
                                                    {{'D', Role::threat}, "can reach you"},
                                                    {{'D', Role::calm}, "a dinosaur"},
                                                    {{'3', Role::calm}, "that many"}});

constexpr auto markLegend =
    std::to_array<LegendEntry>({{{'>', Role::advice}, "the best step", arrowSymbols},
                                {{'D', Role::refuge}, "step onto it", "23456789"},
                                {{'D', Role::target}, "shoot it", "23456789"},
                                {{'-', Role::advice}, "line of fire", "|"},
                                {{'+', Role::path}, "safe step"},
                                {{'!', Role::bad}, "risky step"},
                                {{'-', Role::path}, "your dart", "|"},
                                {{'x', Role::marked}, "you hit there"},
                                {{'o', Role::path}, "you missed"},
                                {{'*', Role::threat}, "you, caught"},
                                {{'>', Role::marked}, "its last step", arrowSymbols}});

constexpr auto pictures =
    std::to_array<Picture>({{'D', "🦖", true}, {'@', "🤠"}, {'*', "💀"}, {'x', "💤"}});

/// The dinosaurs have moved since the shot. So the dart is drawn only where none stands now, and
/// its trail only if none has stepped into it.
void drawShot(Frame& frame, Position from, const Deed& deed) {
    const Direction way = wayOf(deed.action);
    std::vector<Position> path;
    for (Position at = from; at != deed.target && frame.bounds.contains(beside(at, way));) {
        at = beside(at, way);
        path.push_back(at);
    }
    const auto isClear = [&](Position at) { return frame.cells[at] == ground; };
    const bool targetShows = deed.target && isClear(*deed.target);
    if (std::all_of(path.begin(), path.end(), isClear)) {
        for (const Position at : path) {
            frame.cells[at] = {trailOf(way), Role::path};
        }
    }
    if (targetShows) {
        frame.cells[*deed.target] = deed.hit ? Cell{'x', Role::marked} : Cell{'o', Role::path};
    }
}

/// An arrow on the square that the fatal step was taken from.
void drawAttack(Frame& frame, Position player, Position from) {
    const std::optional<Direction> way = stepBetween(from, player);
    if (way && frame.cells[from] == ground) {
        frame.cells[from] = {arrowOf(*way), Role::marked};
    }
}

} // namespace

int ValleyView::turn() const {
    return m_valley->player()->age();
}

Position ValleyView::player() const {
    return {m_valley->player()->row(), m_valley->player()->col()};
}

Field ValleyView::field() const {
    Field field{boundsOf(*m_valley), player(), m_valley->dinosaurCount(), {}};
    field.bounds.forEach([&](Position at) {
        field.crowd[at] = static_cast<std::uint8_t>(m_valley->numDinosaursAt(at.row, at.col));
    });
    return field;
}

Frame ValleyView::frame() const {
    const bool dead = m_valley->player()->isDead();
    Frame frame;
    frame.title = "Dinosaur valley";
    frame.bounds = boundsOf(*m_valley);
    frame.bounds.forEach([&](Position at) {
        const char symbol = symbolAt(*m_valley, at);
        const Role role = !dead && distance(at, player()) == 1 ? Role::threat : Role::calm;
        frame.cells[at] = symbol == ground.symbol ? ground : Cell{symbol, role};
    });
    frame.cells[player()].role = dead ? Role::threat : Role::player;
    if (m_deed.attackedFrom) {
        drawAttack(frame, player(), *m_deed.attackedFrom);
    } else if (isShot(m_deed.action)) {
        drawShot(frame, player(), m_deed);
    }
    if (dead) {
        frame.flash = Highlight{.at = player(), .bad = true};
    } else if (m_deed.hit && m_deed.target) {
        frame.flash = Highlight{*m_deed.target};
    }
    frame.outlook = outlook();
    frame.epilogue = epilogue();
    frame.turn = turn();
    frame.left = m_valley->dinosaurCount();
    frame.status = {{"Dinosaurs", std::to_string(frame.left)},
                    {"Turns", std::to_string(frame.turn)}};
    frame.event = event();
    frame.result = result();
    frame.legend = legend;
    frame.markLegend = markLegend;
    frame.pictures = pictures;
    return frame;
}

void ValleyView::addFacts(Json& json) const {
    const Bounds bounds = boundsOf(*m_valley);
    json.board(bounds, [&](Position at) { return symbolAt(*m_valley, at); })
        .number("left", m_valley->dinosaurCount())
        .square("position", player(), bounds);
}

Digest ValleyView::fingerprint() const {
    Digest digest;
    digest.add(player().row).add(player().col).add(m_valley->player()->age());
    boundsOf(*m_valley).forEach(
        [&](Position at) { digest.add(m_valley->numDinosaursAt(at.row, at.col)); });
    return digest;
}

} // namespace wilds::dinos
