// What to make of a solution that does not build. A false zero is the worst mark there is, so an
// error that may come from this machine or this compiler is the teacher's to judge.

#include "clerk/marks.hpp"

#include <algorithm>

namespace clerk {
namespace {

bool containsAny(const std::string& text, const std::vector<std::string>& parts) {
    return std::any_of(parts.begin(), parts.end(),
                       [&](const std::string& part) { return contains(text, part); });
}

} // namespace

std::string firstErrorIn(const std::string& log) {
    const std::vector<std::string> lines = linesOf(replaced(log, sourceFolder, ""));
    auto line = std::find_if(lines.begin(), lines.end(), [](const std::string& text) {
        return containsAny(text, {"error:", "error C", "error LNK", "ndefined ",
                                  "multiple definition", "duplicate symbol"});
    });
    if (line == lines.end()) {
        return log.substr(0, 500);
    }
    std::string text = line->substr(
        contains(*line, "undefined reference") ? line->find("undefined reference") : 0, 400);
    for (int more = 0; more < 2 && ++line != lines.end() && line->c_str()[0] == ' '; ++more) {
        text += '\n' + line->substr(0, 200);
    }
    return text;
}

std::string excuseFor(const std::string& log) {
    const std::string error = lowered(firstErrorIn(log));
    if (containsAny(lowered(log), {"killed", "internal compiler error", "frontend command failed",
                                   "no space left", "out of memory"}) &&
        !contains(error, " | ")) {
        return "The compiler did not finish:";
    }
    if (containsAny(error, {"no such file", "file not found"}) &&
        containsAny(error, {"#include <", "#include<", "windows.h", "conio.h", "curses.h",
                            "unistd.h", "sfml", "sdl"})) {
        return "It needs a library that this machine does not have:";
    }
    if (containsAny(error, {"_s'", "_getch", "__int", "_crt", "_itoa", "'itoa'", "arc4random",
                            "extra qualification", "non-const lvalue reference", "is ambiguous",
                            "variable-sized object"})) {
        return "It does not compile here, but it may with the student's own compiler:";
    }
    if (containsAny(error, {"undefined ", "unresolved"}) && fs::exists("spare-units")) {
        return "It lacks something that may be in a file that the grader left out:";
    }
    return "";
}

} // namespace clerk
