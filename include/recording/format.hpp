#pragma once

// The text of a recording. docs/recordings.md describes it.

#include "catalog/GameEntry.hpp"
#include "core/Digest.hpp"
#include "core/dates.hpp"

namespace wilds {

inline constexpr std::string_view formatName = "wilds recording";
inline constexpr int formatVersion = 1;

// Each of these lines lowers the game's credit. It may stand anywhere, and has no check.
inline constexpr std::string_view assistedLine = "assisted";
inline constexpr std::string_view practiceLine = "practice";
inline constexpr std::string_view botLine = "bot";
/// The header's option for the day. Those for practice and for a bot are named as the lines above.
inline constexpr std::string_view dailyName = "daily";

/// An undo counts as an answer.
inline constexpr std::size_t mostAnswers = 1'000'000;
inline constexpr std::size_t mostBytes = 64'000'000;

inline std::string answerLimitText() {
    return "a recording holds at most " + std::to_string(mostAnswers) + " answers";
}

/// Says which of two games was played later. It is the digits of the game's date and time, and
/// three more. A game that must come later than its date puts it, because the clock was set back or
/// it was resumed, says so in an `order` line.
using Order = std::uint64_t;
inline constexpr Order ordersPerSecond = 1000;
inline constexpr std::string_view orderKeyword = "order";

/// 0 if the text does not start with a date and a time.
Order orderOf(std::string_view timestamp);

/// The first half of a line's check. For an answer, it stands for the game's state before it. For a
/// result, it stands for the header and that result.
using StateCheck = std::uint16_t;

/// Composes the lines of one recording in order. Reading composes them again and compares.
///
/// The second half of each check digests the header and every line so far. So an edit shows even in
/// an answer that a later undo cancels, and that is never replayed.
class LineComposer {
public:
    std::string header(const Deal& deal, std::string_view date);
    std::string answer(std::string_view name, StateCheck state);
    std::string undo(std::size_t answers);
    std::string result(const Outcome& outcome);

    /// Takes a line in, and returns its whole check. The functions above call it.
    std::uint32_t check(std::string_view text, StateCheck state);

private:
    std::string checked(std::string_view text, StateCheck state);

    Digest m_header;
    Digest m_chain;
};

} // namespace wilds
