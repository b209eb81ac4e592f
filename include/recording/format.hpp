#pragma once

// The text of a recording. docs/recordings.md describes it.

#include "catalog/GameEntry.hpp"
#include "core/Digest.hpp"

namespace wilds {

inline constexpr std::string_view formatName = "wilds recording";
inline constexpr int formatVersion = 1;
inline constexpr std::string_view assistedLine = "assisted";

/// An undo counts as an answer.
inline constexpr std::size_t mostAnswers = 1'000'000;
inline constexpr std::size_t mostBytes = 64'000'000;

inline std::string answerLimitText() {
    return "a recording holds at most " + std::to_string(mostAnswers) + " answers";
}

// The options that a recording of any game may hold.
Option dailyOption();
Option botOption();

/// The first half of a line's check. For an answer, it stands for the game's state before it.
using StateCheck = std::uint16_t;

/// Composes the lines of one recording in order. Reading composes them again and compares.
///
/// The second half of each check digests the header and every line so far. So an edit shows even in
/// an answer that a later undo cancels, and that is never replayed.
class Scribe {
public:
    std::string header(const GameEntry& game, const Deal& deal, std::string_view date);
    std::string answer(std::string_view name, StateCheck state);
    std::string undo(std::size_t answers);
    std::string result(const Outcome& outcome);

    /// The first half of a result's check. It needs only the header, so that scores can trust a
    /// result without reading the game.
    StateCheck sealOf(const Outcome& outcome) const;

private:
    std::string checked(std::string text, StateCheck state);

    Digest m_header;
    Digest m_chain;
};

} // namespace wilds
