#include "core/View.hpp"

#include "core/text.hpp"

namespace wilds {

std::string wayBetween(Position from, Position to) {
    std::vector<std::string> legs;
    for (const Direction way : directions) {
        const Position unit = offsets[indexOf(way)];
        const int steps = unit.row * (to.row - from.row) + unit.col * (to.col - from.col);
        if (steps > 0) {
            legs.push_back(concat(steps, ' ', nameOf(way)));
        }
    }
    return legs.empty() ? "here" : joined(legs, " and ");
}

} // namespace wilds
