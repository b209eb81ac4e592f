#pragma once

#include "core/Frame.hpp"
#include "core/Question.hpp"

#include <functional>

namespace wilds {

/// A position, in each way that it may be shown.
struct Snapshot {
    Frame frame;
    std::string description;
    std::string inWords{}; ///< what an exercise needs of the board that the description leaves out
};

/// What an exercise makes of the moves so far.
struct Response {
    enum class Kind : std::uint8_t {
        right,
        wrong,
        underway, ///< more moves are needed
        refused   ///< the last one cannot be made
    };

    Kind kind = Kind::underway;
    std::string text{};
    std::optional<Snapshot>
        sequel{};              ///< to show in place of the exercise's position, and of its status
    std::vector<Mark> marks{}; ///< to draw over whichever is shown

    Response after(const std::string& lead) const { return {kind, lead + text, sequel, marks}; }
};

/// A position in which to find a move, or a whole route.
struct Exercise {
    enum class Form : std::uint8_t {
        move,
        route, ///< its steps may be taken back
        hunt   ///< the answer is the command `hunt`
    };
    using Moves = std::span<const Answer>;

    Snapshot position;
    const Question* question = nullptr;
    std::string task{};
    /// Only a route is asked about no move, or about several.
    std::function<Response(Moves)> respond{};
    /// The right answer, for somebody who gives up after those moves.
    std::function<Response(Moves)> reveal{};
    Form form = Form::move;
    std::string rules{}; ///< for its help: paragraphs, one to a line
};

} // namespace wilds
