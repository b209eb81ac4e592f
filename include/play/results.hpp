#pragma once

// What there is to say about a game that has been played.

#include "cli/Request.hpp"
#include "play/Analysis.hpp"
#include "terminal/Canvas.hpp"

namespace wilds {

/// A line that names `wilds learn`. Empty if that teaches another game.
std::string wayToLessons(const GameEntry& game, const Request& request);

/// How the result of a game that has been judged compares with good play on the same deal. Empty
/// where that says little.
std::string parInWords(const Analysis& analysis);

/// All that the last board does not show, the most important first.
Commentary remarksOn(Analysis& analysis, const Request& request);

enum class Report : std::uint8_t { withBoards, sentencesOnly };

/// The review as text, in the order of play. `allowsAdvice` is asked before any better move is
/// given.
std::string reportOn(
    const PlayedGame& game, Report style,
    const std::function<bool()>& allowsAdvice = [] { return true; });

enum class Storage : std::uint8_t { saved, notSaved };

/// What sets a result that was begun then apart from the day's own, such as ", played late".
std::string circumstancesOf(std::string_view begun, Day day, Storage storage);

/// For a daily game. It gives nothing of the deal away.
std::string lineToShare(Analysis& analysis, Look look, Storage storage = Storage::saved);

} // namespace wilds
