#pragma once

#include "recording/format.hpp"

#include <optional>
#include <stdexcept>

namespace wilds {

/// What is wrong with a recording.
class RecordingError : public std::runtime_error {
public:
    RecordingError(std::size_t line, const std::string& cause)
        : std::runtime_error("line " + std::to_string(line) + ": " + cause) {}
};

/// What the header and the result say.
struct Summary {
    const GameEntry* entry = nullptr;
    Deal deal;
    std::string date;
    bool assisted = false;
    std::optional<Outcome> outcome;
};

struct Recording : Summary {
    struct Step {
        std::string answer;
        StateCheck state;
        std::uint32_t line;
    };

    std::vector<Step> steps; ///< without those that an undo cancelled
    std::size_t resultLine = 0;
    std::optional<std::size_t> tornLine;

    // What it takes to go on writing.
    Scribe scribe;
    std::size_t answers = 0;
    std::size_t soundBytes = 0; ///< all but a torn line
    bool endsLine = true;
};

// Both throw RecordingError.

/// Checks every line, though not yet against the game.
Recording parseRecording(std::string_view text, Games games);

/// Much quicker, since it does not check the answers.
Summary summarize(std::string_view text, Games games);

} // namespace wilds
