#pragma once

#include <string>
#include <vector>

namespace grader {

/// How one trial of a rule ended, or what reading the code showed of it.
struct Verdict {
    enum class Kind {
        survey, ///< it gives no points
        judged,
        given ///< it is judged too, and the assignment's skeleton keeps it already
    };
    enum class State { passed, failed, needsLook, note };

    Kind kind = Kind::judged;
    std::string rule;
    State state = State::failed;
    std::string why{};     ///< all that the student is told
    std::string doubt{};   ///< the sentence that says why it needs a look
    std::string reports{}; ///< what the sanitizers said meanwhile
};

} // namespace grader
