#include "grader/Sheet.hpp"

#include <array>

namespace grader {

double Sheet::pointsOf(std::optional<Verdict::State> state) const {
    double sum = 0;
    for (const Result& result : results) {
        sum += !state || result.is(*state) ? result.points : 0;
    }
    return sum;
}

std::string Sheet::inBrief() const {
    if (!hasMark()) {
        return nameOf(status);
    }
    return figure(points()) + " of " + figure(outOf()) +
           (status == Status::doesNotCompile ? ", as it does not compile" : "");
}

std::string nameOf(Status status) {
    constexpr std::array names{"marked", "does not compile", "needs a look", "nothing handed in"};
    return names.at(static_cast<std::size_t>(status));
}

} // namespace grader
