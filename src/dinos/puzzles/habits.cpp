#include "dinos/puzzles/habits.hpp"

#include "core/lists.hpp"

namespace wilds::dinos {
namespace {

int dislikeOf(Position square, Habit habit, const Field& field) {
    if (habit == Habit::smallestCrowd) {
        return field.countWithin(square, corneringRange);
    }
    if (habit == Habit::emptiestAhead) {
        const std::optional<Direction> way = stepBetween(field.player, square);
        return field.countWithin(way ? field.bounds.step(square, *way) : square, 2);
    }
    return field.wallsBeside(square);
}

} // namespace

Squares favouritesOf(Habit habit, Squares squares, const Field& field) {
    const auto dislike = [&](Position square) { return dislikeOf(square, habit, field); };
    const int least = dislike(leastBy(squares, dislike));
    std::erase_if(squares, [&](Position square) { return dislike(square) > least; });
    return squares;
}

} // namespace wilds::dinos
