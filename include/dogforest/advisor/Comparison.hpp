#pragma once

#include "dogforest/advisor/counting.hpp"

namespace wilds::dogforest {

/// The advisor's route and the player's from one position, as far as they differ. They end at a
/// meal or the exit, after which neither takes a meal that the other has had.
struct Comparison {
    Route best;
    Route yours;
    std::vector<Position> missed;  ///< the meals that only the best route takes
    std::vector<Position> extra{}; ///< those that only yours takes
    int cost = 0;                  ///< of the best route, beyond that of yours
    int walls = 0;                 ///< likewise

    /// Whether counting shows the best route to be better. It may only be safer.
    bool pays() const;
};

/// Both routes lead to the exit. They are followed for at least `strayed` squares of yours.
Comparison compare(const Sight& sight, const Route& best, const Route& yours, std::size_t strayed);

} // namespace wilds::dogforest
