#pragma once

#include "recording/format.hpp"

#include <filesystem>
#include <optional>
#include <stdexcept>

namespace wilds {

/// What is wrong with a recording.
class RecordingError : public std::runtime_error {
public:
    RecordingError(std::size_t line, const std::string& cause)
        : std::runtime_error("line " + std::to_string(line) + ": " + cause) {}
};

/// What a saved game's file says.
struct Recording {
    struct Step {
        std::string answer;
        StateCheck state;
        std::uint32_t line;
    };

    std::filesystem::path file;
    const GameEntry* entry = nullptr;
    Deal deal;
    std::string date;
    Order begun = 0;
    Order lastPlayed = 0;
    Credit credit; ///< on the shelf, it allows for the other attempts at its deal
    std::optional<Outcome> outcome;
    std::optional<Outcome> undoneOutcome; ///< one that the player reached alone, and then undid
    std::vector<std::uint16_t> links;     ///< the second half of each check, to tell a copy by

    std::vector<Step> steps;       ///< without those that an undo cancelled
    std::vector<Step> undoneSteps; ///< those that led to undoneOutcome
    std::size_t resultLine = 0;
    std::optional<std::size_t> tornLine;

    // What it takes to go on writing.
    LineComposer composer;
    std::size_t soundBytes = 0; ///< all but a torn line
    bool endsLine = true;
    std::size_t answers = 0;

    // What only the shelf knows.
    std::filesystem::file_time_type written;
    std::vector<std::filesystem::path> copies; ///< of it, or of its beginning

    /// That of undoneOutcome.
    Credit creditBeforeUndo() const { return {.practice = credit.practice, .aids = credit.aids}; }
    /// Whether it is unfinished, and was not begun by a bot.
    bool awaitsPlayer() const { return !outcome && deal.bot.empty(); }
    Attempt asAttempt() const { return {credit, awaitsPlayer()}; }
};

/// With each kind of line end as a newline, and each no-break space as a space. Throws
/// RecordingError for UTF-16.
std::string tidied(std::string_view text);

/// Checks every line, though not yet against the game. Throws RecordingError.
Recording parseRecording(std::string_view text, Games games);

} // namespace wilds
