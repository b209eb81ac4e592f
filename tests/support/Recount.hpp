#pragma once

// Counts on a forest's board as a player would, with none of the advisor's code.

#include "core/lists.hpp"
#include "core/text.hpp"
#include "dogforest/Sight.hpp"

#include <sstream>

namespace wilds::test {

using Squares = std::vector<Position>;

/// The squares entered by words such as "2 up and 1 left", from that one.
inline Squares squaresBy(const std::string& words, Position from) {
    Squares squares;
    std::istringstream in(words);
    int steps = 0;
    for (std::string word; in >> word;) {
        for (const Direction way : directions) {
            for (; word.starts_with(nameOf(way)) && steps > 0; --steps) {
                from = beside(from, way);
                squares.push_back(from);
            }
        }
        steps = word[0] >= '1' && word[0] <= '9' ? std::stoi(word) : 0;
    }
    return squares;
}

struct Recount {
    dogforest::ForestGrid<dogforest::Square> board;
    Position dog;
    int cost = 0;
    int walls = 0;
    Squares meals{};

    explicit Recount(const dogforest::Sight& sight) : board(sight.forest.squares), dog(sight.dog) {}

    int priceOf(Position at) const {
        if (board[at] == dogforest::Square::open) {
            return 2;
        }
        return dogforest::isWall(board[at]) ? 6 : 0;
    }

    /// After walking that way as far as `last`. To stay is to leave a wall standing.
    Recount along(const Squares& way, Position last) const {
        Recount after = *this;
        for (std::size_t i = 0; i < way.size() && after.dog != last; ++i) {
            const Position at = way[i];
            after.cost += at == after.dog ? 1 : after.priceOf(at);
            after.walls += dogforest::isWall(after.board[at]) ? 1 : 0;
            if (after.board[at] == dogforest::Square::food) {
                after.meals.push_back(at);
            }
            after.board[at] = dogforest::Square::open;
            after.dog = at;
        }
        return after;
    }

    /// The least that it costs to get there, without entering `closed` or crossing the exit.
    int cheapestTo(Position goal, std::optional<Position> closed = {}) const {
        dogforest::ForestGrid<bool> reached;
        std::vector<Squares> byCost(1000);
        byCost[0] = {dog};
        for (std::size_t price = 0; price < byCost.size(); ++price) {
            while (!byCost[price].empty()) {
                const Position at = byCost[price].back();
                byCost[price].pop_back();
                if (at == goal) {
                    return static_cast<int>(price);
                }
                if (!reached[at] && at != closed && board[at] != dogforest::Square::exit) {
                    reached[at] = true;
                    for (const Direction way : directions) {
                        const Position to = dogforest::forestBounds.step(at, way);
                        byCost.at(price + indexOf(priceOf(to))).push_back(to);
                    }
                }
            }
        }
        return -1;
    }
};

} // namespace wilds::test
