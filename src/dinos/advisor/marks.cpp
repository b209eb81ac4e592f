#include "dinos/advisor/marks.hpp"

#include "dinos/ValleyView.hpp"

namespace wilds::dinos {

std::vector<Mark> marksFor(Action action, const Field& field, const Frame& frame) {
    const Direction way = wayOf(action);
    const Position next = beside(field.player, way);
    if (action == Action::stand || !field.bounds.contains(next)) {
        return {};
    }
    const Position end = isShot(action) ? *field.target(way) : next;
    std::vector<Mark> marks;
    for (Position at = next; at != end; at = beside(at, way)) {
        marks.push_back({at, {trailOf(way), Role::advice}});
    }
    const Role creature = isShot(action) ? Role::target : Role::refuge;
    marks.push_back({end, field.crowd[end] > 0 ? Cell{frame.cells[end].symbol, creature}
                                               : Cell{arrowOf(way), Role::advice}});
    return marks;
}

std::vector<Mark> riskMarks(const Field& field, const PerAction& safety) {
    std::vector<Mark> marks;
    for (const Direction way : directions) {
        const Position at = beside(field.player, way);
        if (field.bounds.contains(at) && field.crowd[at] == 0) {
            const bool safe = safety[indexOf(stepping(way))] == 1;
            marks.push_back({at, safe ? Cell{'+', Role::path} : Cell{'!', Role::bad}});
        }
    }
    return marks;
}

} // namespace wilds::dinos
