#include "dogforest/advisor/Comparison.hpp"

#include "core/lists.hpp"
#include "dogforest/advisor/CheapestRoutes.hpp"

namespace wilds::dogforest {

bool Comparison::pays() const {
    return cost < static_cast<double>(std::ssize(missed) - std::ssize(extra)) * meanAmount;
}

Comparison compare(const Sight& sight, const Route& best, const Route& yours, std::size_t strayed) {
    const auto until = [&](Position meeting) {
        const RouteSummary ours = summaryOf(sight, upTo(best, meeting));
        const RouteSummary theirs = summaryOf(sight, upTo(yours, meeting));
        return Comparison{upTo(best, meeting),
                          upTo(yours, meeting),
                          without(ours.meals, theirs.meals),
                          without(theirs.meals, ours.meals),
                          ours.cost - theirs.cost,
                          ours.walls - theirs.walls};
    };
    for (const Position meal : summaryOf(sight, yours).meals) {
        if (!contains(best, meal) || upTo(yours, meal).size() < strayed) {
            continue;
        }
        Comparison part = until(meal);
        if (without(part.missed, yours) == part.missed && without(part.extra, best) == part.extra) {
            return part;
        }
    }
    return until(sight.forest.exit);
}

} // namespace wilds::dogforest
