#pragma once

#include "dogforest/rules.hpp"

#include <string>

namespace wilds::dogforest {

/// The outcome of the last move.
struct News {
    enum class Kind : std::uint8_t { none, meal, trap, exit, edge, tooWeak, knocked, hesitated };

    Kind kind = Kind::none;
    int change = 0; ///< in strength

    static News ofEntering(Square square, int change);

    /// One sentence about the dog of that name. Empty after a plain step.
    std::string sentence(std::string_view name) const;
};

} // namespace wilds::dogforest
