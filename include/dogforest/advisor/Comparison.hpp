#pragma once

#include "dogforest/advisor/ways.hpp"

namespace wilds::dogforest {

/// The advisor's way and the player's from one position, as far as they differ. They end at a meal
/// or the exit, after which neither takes a meal that the other has had.
struct Comparison {
    Way best;
    Way yours;
    std::vector<Position> missed;  ///< the meals that only the best way takes
    std::vector<Position> extra{}; ///< those that only yours takes
    int cost = 0;                  ///< of the best way, beyond that of yours
    int walls = 0;                 ///< likewise

    /// Whether counting shows the best way to be better. It may only be safer.
    bool pays() const;
};

/// Both ways lead to the exit. They are followed for at least `strayed` squares of yours.
Comparison compare(const Sight& sight, const Way& best, const Way& yours, std::size_t strayed);

} // namespace wilds::dogforest
