#pragma once

// The standard library cannot give a command a time limit, or take its output. So the commands are
// written down as a CMake script, which does nothing but run them.

#include "grader/text.hpp"

#include <chrono>
#include <map>
#include <optional>

namespace grader {

using Words = std::vector<std::string>;
using Environment = std::map<std::string, std::string>;

/// As a command's first word, this stands for CMake itself.
inline const std::string cmakeItself = "${CMAKE_COMMAND}";

/// It gets no input. With an `outputFile`, its errors go to FILE.errors, whose start is then said.
struct Command {
    Words words;
    std::chrono::seconds limit;
    fs::path outputFile{};     ///< for its standard output, in place of Ending::said
    Environment environment{}; ///< it lasts for the commands after this one too
    fs::path folder = ".";
    bool mayFail = false; ///< the next one runs too, unless this one times out or gives up
};

struct Ending {
    std::string how;  ///< its exit status, or else CMake's words, such as "Segmentation fault"
    std::string said; ///< on its standard output and its standard error

    bool exited() const { return isNumber(how); }
    bool exitedWith(int status) const { return how == std::to_string(status); }
    bool succeeded() const { return exitedWith(0); }
    bool timedOut() const { return contains(how, "timeout"); }
};

/// Runs them in turn, as far as the first that does not succeed. Starting CMake takes longer than
/// most trials, so give it many at once. If the user interrupts one, this program ends too.
std::vector<Ending> runInTurn(const std::vector<Command>& commands);

inline Ending run(const Command& command) {
    return runInTurn({command}).at(0);
}

} // namespace grader
