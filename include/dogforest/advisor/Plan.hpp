#pragma once

#include "core/Frame.hpp"
#include "dogforest/advisor/Paths.hpp"

namespace wilds::dogforest {

/// The chance of winning with each strength. More than the last is as good as the last.
using Odds = std::array<float, indexOf(std::max(128, 2 * startingStrength))>;

inline double chanceWith(const Odds& odds, int strength) {
    return odds[indexOf(std::clamp(strength, 0, static_cast<int>(odds.size()) - 1))];
}

struct Plan {
    std::vector<Position> route; ///< the squares to enter, the exit last
    std::vector<Position> stops; ///< the meals on it, and the exit
    double arrival = 0;          ///< the strength expected at the exit
    Odds odds{};                 ///< an estimate, since only some routes are tried
};

/// What a point of strength at the exit is worth, as a chance of winning. It only breaks ties.
inline constexpr double worthOfStrength = 1e-5;

/// The route from meal to meal that is most likely to end at the exit, and of such routes the one
/// that arrives strongest.
Plan planFor(const Sight& sight);

/// Orders in which to take meals, as in Plan::stops. A meal that is gone is passed over.
using Itineraries = std::vector<std::vector<Position>>;

/// The strength to expect at the exit, with a death as 0, for a dog that plays for its score.
/// It tries these itineraries, and the most promising of its own.
class Forecast {
public:
    Forecast(const Sight& sight, const Itineraries& itineraries);

    /// For a dog that sets out with that strength.
    double from(int strength) const;

private:
    Odds m_atExit{};
};

/// True only if no luck and no play can bring the dog to the exit.
bool isHopeless(const Sight& sight);

/// Why to follow the route: what its first meal and its first wall cost and give.
std::string reasonFor(const Sight& sight, const std::vector<Position>& route);

/// The same in one short sentence.
std::string gistOf(const Sight& sight, const std::vector<Position>& route);

/// An arrow on each open square, and a number on each meal. Where the route comes back to a square,
/// the first visit shows.
std::vector<Mark> marksOf(const Sight& sight, const std::vector<Position>& route);

/// Such as "Route: 2 up to food, 5 right to the exit."
std::string routeInWords(const Sight& sight, const std::vector<Position>& route);

/// A meal is no obstacle here. It costs a step, as it will once it has been eaten.
Paths::Terrain terrainOverMeals(const Sight& sight);

/// The dog, each meal, and the exit, with the cheapest way between each two.
struct Waypoints {
    explicit Waypoints(const Sight& sight);

    static constexpr std::size_t dog = 0;
    std::size_t exit() const { return places.size() - 1; }
    /// Entering `to` is not counted.
    Leg leg(std::size_t from, std::size_t to) const {
        Leg way = paths[from].legTo(places[to]);
        way.cost -= to == exit() || to == from ? 0 : stepCost;
        return way;
    }
    /// With the mean loss to hidden traps.
    double meanCost(std::size_t from, std::size_t to) const {
        return leg(from, to).cost + leg(from, to).suspects * trapChance * trapExtra;
    }

    std::vector<Position> places;
    std::vector<Paths> paths;
    double trapChance;
};

/// Numbers of waypoints: the dog first, the exit last.
using Tour = std::vector<std::size_t>;

enum class Aim : std::uint8_t { safety, strength };

/// A few tours that a rough estimate finds best for that aim, the best first.
std::vector<Tour> promisingTours(const Waypoints& waypoints, int strength, Aim aim = Aim::safety);

/// The tour, with every further meal fitted in that gives more than its detour costs.
Tour withProfitableMeals(const Waypoints& waypoints, Tour tour);

} // namespace wilds::dogforest
