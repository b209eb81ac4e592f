#pragma once

#include <string>
#include <vector>

namespace grader {

/// How one trial of a rule ended, or what reading the code showed of it.
struct Verdict {
    enum class Kind {
        survey, ///< it gives no points
        ending, ///< nor does this, whose rule is "won" or "lost"
        judged,
        given ///< it is judged too, and the assignment's skeleton keeps it already
    };
    enum class State {
        passed,
        excused, ///< it keeps its points, but another fault hid whether it holds
        failed,
        needsLook,
        note,
        never ///< the game was played, and did not end in that way
    };

    Kind kind = Kind::judged;
    std::string rule;
    State state = State::failed;
    std::string why{};     ///< all that the student is told
    std::string doubt{};   ///< the sentence that says why it needs a look
    std::string reports{}; ///< what the sanitizers said meanwhile

    bool isRule() const { return kind == Kind::judged || kind == Kind::given; }
    bool keepsPoints() const { return state == State::passed || state == State::excused; }
};

} // namespace grader
