#pragma once

#include "recording/Lines.hpp"
#include "recording/format.hpp"

#include <filesystem>
#include <optional>

namespace wilds {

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
    Credit credit; ///< in SavedGames, it allows for the other attempts at its deal
    std::optional<Outcome> outcome;
    std::optional<Outcome> undoneOutcome; ///< one that the player reached alone, and then undid
    std::vector<std::uint16_t> links;     ///< the second half of each check, to tell a copy by

    std::vector<Step> steps;       ///< without those that an undo cancelled
    std::vector<Step> undoneSteps; ///< those that led to undoneOutcome
    std::size_t resultLine = 0;

    // What it takes to go on writing.
    LineComposer composer;
    FileEnd end;
    std::size_t answers = 0;

    // What only SavedGames knows.
    std::filesystem::file_time_type written;
    std::vector<std::filesystem::path> copies; ///< of it, or of its beginning

    /// That of undoneOutcome.
    Credit creditBeforeUndo() const { return {.practice = credit.practice, .aids = credit.aids}; }
    /// Whether it is unfinished, and was not begun by a bot.
    bool awaitsPlayer() const { return !outcome && deal.bot.empty(); }
    Attempt asAttempt() const { return {credit, awaitsPlayer()}; }
};

/// Checks every line, though not yet against the game. Throws RecordingError.
Recording parseRecording(std::string_view text, Games games);

} // namespace wilds
