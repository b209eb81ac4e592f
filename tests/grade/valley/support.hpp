#pragma once

// Setting a scene in a solution's valley.

#include "trial/trial.hpp"
#include "valley/classes.hpp"

#include <array>

namespace grading {

struct Way {
    int dir;
    const char* name;
    char letter;
    int rows; ///< of one step
    int cols;
};

inline constexpr Way up{0, "UP", 'u', -1, 0};
inline constexpr Way down{1, "DOWN", 'd', 1, 0};
inline constexpr Way left{2, "LEFT", 'l', 0, -1};
inline constexpr Way right{3, "RIGHT", 'r', 0, 1};
inline constexpr std::array ways{up, down, left, right};

inline Player addPlayer(const Valley& valley, int row, int col) {
    expect("addPlayer" + square(row, col), valley.addPlayer(row, col), true);
    expect("whether player() is null after addPlayer", valley.player().object == nullptr, false);
    return valley.player();
}

/// The player is in the last corner. A game always has one, so a solution may rely on that.
inline Valley valleyWithPlayer(int rows, int cols) {
    const Valley valley = Valley::make(rows, cols);
    addPlayer(valley, rows, cols);
    return valley;
}

inline void addDinosaurs(const Valley& valley, int row, int col, int count = 1) {
    for (int i = 0; i < count; ++i) {
        expect("addDinosaur" + square(row, col), valley.addDinosaur(row, col), true);
    }
    if (count > 0 && valley.dinosaurCount() == 0 && valley.numDinosaursAt(row, col) == 0) {
        fail("addDinosaur returned true, but dinosaurCount() and numDinosaursAt were still 0.");
    }
}

} // namespace grading
