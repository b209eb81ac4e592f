// A route's level, against a plain enumeration that follows the words of the manual.

#include "dogforest/puzzles/puzzles.hpp"
#include "support/catch.hpp"
#include "support/puzzles.hpp"

#include <map>

using namespace wilds;
using namespace wilds::dogforest;
using namespace wilds::test;

namespace {

/// A small forest, as the walker has left it at a meal or at home.
struct Stop {
    std::vector<std::string> rows;
    int row;
    int col;
    int strength;
    bool isHome = false;

    bool operator<(const Stop& other) const {
        return std::tie(row, col, strength, rows) <
               std::tie(other.row, other.col, other.strength, other.rows);
    }
};

/// Adds the end of every walk to a meal or to the exit that enters no square twice.
void addStops(const Stop& from, std::vector<Position> entered, std::vector<Stop>& stops) {
    entered.push_back({from.row, from.col});
    for (const Direction way : directions) {
        const Position to = beside(entered.back(), way);
        if (to.row < 0 || to.row >= std::ssize(from.rows) || to.col < 0 ||
            to.col >= std::ssize(from.rows[0]) || contains(entered, to)) {
            continue;
        }
        Stop next{from.rows, to.row, to.col, from.strength};
        const char symbol = std::exchange(next.rows[indexOf(to.row)][indexOf(to.col)], '.');
        next.isHome = symbol == 'E';
        if (const int worth = parseNumber<int>({&symbol, 1}).value_or(0);
            worth > 0 || next.isHome) {
            next.strength += worth;
            stops.push_back(next);
        } else if ((next.strength -= symbol == '#' ? wallCost : stepCost) > 0) {
            addStops(next, entered, stops);
        }
    }
}

class Walkers {
public:
    /// What the best of all plans with at most that many meals brings home.
    int planned(const Stop& from, int meals) {
        const auto [known, isNew] = m_planned.try_emplace({meals, from});
        for (const Stop& stop : isNew ? stopsFrom(from) : m_none) {
            known->second = std::max(known->second, plannedBy(stop, meals));
        }
        return known->second;
    }

    int broughtWith(int foresight, const Stop& from) {
        const int best = planned(from, foresight);
        int most = 0;
        for (const Stop& stop : stopsFrom(from)) {
            if (best > 0 && plannedBy(stop, foresight) == best) {
                most = std::max(most, stop.isHome ? best : broughtWith(foresight, stop));
            }
        }
        return most;
    }

private:
    /// The same for the plans that go to that stop first.
    int plannedBy(const Stop& stop, int meals) {
        if (stop.isHome) {
            return stop.strength;
        }
        return meals > 0 ? planned(stop, meals - 1) : 0;
    }

    const std::vector<Stop>& stopsFrom(const Stop& from) {
        const auto [known, isNew] = m_stops.try_emplace(from);
        if (isNew) {
            addStops(from, {}, known->second);
        }
        return known->second;
    }

    std::map<std::pair<int, Stop>, int> m_planned;
    std::map<Stop, std::vector<Stop>> m_stops;
    std::vector<Stop> m_none;
};

/// Of 3 by 5 squares, with two walls.
Stop smallForest(int meals, Dice& dice) {
    Stop start{{3, "....."}, dice.roll(0, 2), 0, dice.roll(3, 9)};
    start.rows[indexOf(start.row)][0] = 'D';
    start.rows[indexOf(dice.roll(0, 2))][4] = 'E';
    for (int placed = 0; placed < meals + 2;) {
        std::string& row = start.rows[indexOf(dice.roll(0, 2))];
        if (char& square = row[indexOf(dice.roll(0, 4))]; square == '.') {
            square = placed++ < meals ? static_cast<char>('0' + dice.roll(2, 7)) : '#';
        }
    }
    return start;
}

} // namespace

TEST_CASE("Each level is the least foresight that brings the most home, by a plain enumeration") {
    Dice dice(1);
    for (int level = 1; level <= highestLevel; ++level) {
        const int meals = std::max(level, 4);
        for (int count = 0; count < (level <= 5 ? 20 : 4);) {
            const Stop start = smallForest(meals, dice);
            const Glade glade = gladeOf(start.rows, start.strength);
            const Route route = bestRoute(glade);
            const int most = sightAfter(route, glade).strength;
            if (route.empty() || !needsForesight(level, most, glade)) {
                continue;
            }
            ++count;
            INFO(joined(start.rows, "\n") << "\nwith " << start.strength << ", at level " << level);
            Walkers walkers;
            CHECK(walkers.planned(start, meals) == most);
            for (int foresight = 0; foresight <= level; ++foresight) {
                CHECK((walkers.broughtWith(foresight, start) == most) == (foresight == level));
                CHECK(needsForesight(foresight, most, glade) == (foresight == level));
            }
        }
    }
}
