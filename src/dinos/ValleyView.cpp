#include "dinos/ValleyView.hpp"

#include "core/text.hpp"
#include "dinos/Player.hpp"
#include "dinos/Valley.hpp"
#include "dinos/questions.hpp"

namespace wilds::dinos {
namespace {

constexpr auto legend = std::to_array<LegendEntry>({{{'@', Role::player}, "you"},
                                                    {{'D', Role::good}, "a dinosaur"},
                                                    {{'3', Role::bad}, "that many"},
                                                    {{'-', Role::path}, "your dart"},
                                                    {{'x', Role::marked}, "a hit"},
                                                    {{'*', Role::bad}, "caught"}});

Role roleOf(char symbol) {
    switch (symbol) {
    case '.':
        return Role::faint;
    case '@':
        return Role::player;
    case 'D':
        return Role::good;
    default:
        return Role::bad;
    }
}

/// The dart flies to the dinosaur that it hit, or else to the wall. It hides no dinosaur.
void drawShot(Frame& frame, Position from, const Deed& deed) {
    const Direction way = wayOf(deed.action);
    const char trail = way == Direction::up || way == Direction::down ? '|' : '-';
    for (Position at = from; frame.bounds.contains(at); at = beside(at, way)) {
        Cell& cell = frame.cells[at];
        if (deed.hit && at == deed.target) {
            cell = {cell.symbol == '.' ? 'x' : cell.symbol, at == from ? cell.role : Role::marked};
            return;
        }
        if (cell.symbol == '.') {
            cell = {trail, Role::path};
        }
    }
}

std::string headed(std::string_view heading, const std::vector<std::string>& items) {
    return std::string(heading) + ": " + (items.empty() ? "none" : joined(items, "; ")) + ".\n";
}

} // namespace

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

Line ValleyView::event() const {
    const std::string way(nameOf(wayOf(m_deed.action)));
    if (m_valley->player()->age() == 0) {
        return {};
    }
    if (!isShot(m_deed.action)) {
        return {isStep(m_deed.action) ? "You step " + way + '.' : "You stand still."};
    }
    if (m_deed.hit) {
        return {"You shoot " + way + ". Hit!", Role::good};
    }
    return {"You shoot " + way + (m_deed.target ? ". Missed!" : " at nothing.")};
}

Line ValleyView::result() const {
    if (m_valley->player()->isDead()) {
        return {"A dinosaur got you. You lose.", Role::bad};
    }
    return m_valley->dinosaurCount() == 0 ? Line{"The valley is clear. You win.", Role::good}
                                          : Line{};
}

Frame ValleyView::frame() const {
    Frame frame;
    frame.title = "Dinosaur valley";
    frame.bounds = boundsOf(*m_valley);
    frame.bounds.forEach([&](Position at) {
        const char symbol = symbolAt(*m_valley, at);
        frame.cells[at] = {symbol, roleOf(symbol)};
    });
    if (isShot(m_deed.action)) {
        drawShot(frame, player(), m_deed);
    }
    frame.turn = m_valley->player()->age();
    frame.status = {{"Dinosaurs", std::to_string(m_valley->dinosaurCount())},
                    {"Turns", std::to_string(frame.turn)}};
    frame.event = event();
    frame.result = result();
    frame.legend = legend;
    frame.controls = controls;
    return frame;
}

std::string ValleyView::description() const {
    std::string text = event().text.empty() ? "" : event().text + '\n';
    text += counted(m_valley->dinosaurCount(), "dinosaur") + " left after " +
            counted(m_valley->player()->age(), "turn") + ".\n";
    if (!result().text.empty()) {
        return text + result().text + '\n';
    }
    const Position me = player();
    const Bounds bounds = boundsOf(*m_valley);
    const auto group = [&](Position at) {
        return counted(m_valley->numDinosaursAt(at.row, at.col), "dinosaur") + ", " +
               wayBetween(me, at);
    };
    std::array<std::vector<std::string>, 3> byDistance;
    bounds.forEach([&](Position at) {
        if (distance(me, at) <= 2 && m_valley->numDinosaursAt(at.row, at.col) > 0) {
            byDistance[indexOf(distance(me, at))].push_back(group(at));
        }
    });
    std::vector<std::string> inLine;
    std::vector<std::string> walls;
    for (const Direction way : directions) {
        if (const auto target = targetIn(*m_valley, me, way)) {
            inLine.push_back(wayBetween(me, *target));
        }
        if (bounds.step(me, way) == me) {
            walls.emplace_back(nameOf(way));
        }
    }
    return text + "You are at row " + std::to_string(me.row) + " of " +
           std::to_string(bounds.rows()) + ", column " + std::to_string(me.col) + " of " +
           std::to_string(bounds.cols()) + ".\n" + (walls.empty() ? "" : headed("Walls", walls)) +
           headed("Adjacent", byDistance[1]) + headed("Two steps away", byDistance[2]) +
           headed("In line of fire", inLine);
}

Digest ValleyView::fingerprint() const {
    Digest digest;
    digest.add(player().row).add(player().col).add(m_valley->player()->age());
    boundsOf(*m_valley).forEach(
        [&](Position at) { digest.add(m_valley->numDinosaursAt(at.row, at.col)); });
    return digest;
}

} // namespace wilds::dinos
