#pragma once

#include "support/Seat.hpp"

namespace wilds::test {

/// A home folder that games are recorded into, from pipes.
struct Household : Folder {
    Household() { store(gamesFolder + ".keep", ""); }

    Finished command(const std::string& line, std::string_view input = "") const {
        return run({wordsOf(line), environmentAt(++clock)}, input);
    }
    Finished play(const std::string& line, const std::string& name, std::string_view input) const {
        return command(line + " --record " + gamesFolder + name, input);
    }
    Seat::Environment environment() const { return {{"HOME", path()}}; }
    Seat::Environment environmentAt(long time) const {
        return {{"HOME", path()}, {"WILDS_CLOCK", std::to_string(time)}};
    }

    mutable long clock = testClock - 1000; ///< each command comes a second after the last
    std::string gamesFolder = *this / ".local/state/wilds/";
};

inline const std::string winning = contentsOf(WILDS_TESTS_DIR "/golden/mini-win.in");
inline const std::string losingForest = repeated("r y\n", 8) + "r\n";

} // namespace wilds::test
