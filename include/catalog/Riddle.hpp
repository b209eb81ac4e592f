#pragma once

#include "core/Dice.hpp"
#include "core/Frame.hpp"
#include "core/Question.hpp"

namespace wilds {

/// A position, in each way that it may be shown.
struct Snapshot {
    Frame frame;
    std::string description;
    std::string inWords{}; ///< what a riddle needs of the board that the description leaves out
};

/// A position in which to find a move, with what is to be said of each.
struct Riddle {
    struct Attempt {
        bool solves;
        std::string response;
        std::optional<Snapshot> refutation{}; ///< what the other side then does
    };

    Snapshot position;
    const Question* question = nullptr;
    std::string task{};
    std::vector<Attempt> attempts{};  ///< for each of the question's choices
    std::string explanation{};        ///< of the answer
    std::vector<Mark> marks{};        ///< that show it
    std::optional<Snapshot> hunted{}; ///< where the command `hunt` leads, if that is the answer
};

/// A puzzle whose answers are proved, and rest on no advisor's opinion.
struct Puzzle {
    std::string teaching;        ///< the same for every puzzle of its kind
    std::vector<Riddle> riddles; ///< each after the first follows from the answer before it
};

/// Proved puzzles come in this many levels, from 1. A day has one of each.
inline constexpr int puzzleLevels = 5;

} // namespace wilds
