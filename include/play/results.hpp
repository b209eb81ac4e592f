#pragma once

// What there is to say about a game that has ended.

#include "cli/Request.hpp"
#include "core/dates.hpp"
#include "play/Analysis.hpp"
#include "terminal/Canvas.hpp"

namespace wilds {

/// How the result compares with the advisor's on the same deal. Empty where that says little.
std::string parInWords(Analysis& analysis);

/// All that the last board does not show, the most important first.
std::vector<Line> remarksOn(Analysis& analysis, const Request& request);

/// For a daily game. It gives nothing of the deal away.
std::string lineToShare(Analysis& analysis, Look look);

} // namespace wilds
