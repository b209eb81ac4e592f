#include "grader/diagnostics.hpp"

#include "grader/lexer.hpp"

#include <algorithm>
#include <cctype>
#include <cstdlib>

namespace grader {
namespace {

/// Such as a curly quotation mark, outside any comment or literal.
bool hasStrayByte(const std::string& text) {
    const std::string code = bareCode(text);
    return std::any_of(code.begin(), code.end(), [](unsigned char c) {
        return c > '~' || (c < ' ' && std::isspace(c) == 0);
    });
}

/// Why the student may never have seen the first error. Empty if they must have.
std::string excuseFor(const std::string& log, const Solution& solution) {
    const std::string error = lowered(firstErrorIn(log));
    if (containsAny(error, {"no such file", "file not found"})) {
        return "It includes a header that was not handed in, or that the grader did not find:";
    }
    // Before the next error come the notes on this one, and the headers that led to it.
    const std::string first = log.substr(0, log.find("error", log.find("error") + 1));
    if (containsAny(first + error, {"supplied-main.cpp", "habits/"})) {
        return "It does not compile together with a file that the grader supplied:";
    }
    for (const auto& [name, text] : solution.files) {
        if (!isUtf8(text)) {
            return name + " is neither UTF-8 nor UTF-16, so this compiler may have misread it:";
        }
        if (hasStrayByte(text)) {
            return name + " has a stray byte, which the student's own compiler may allow:";
        }
    }
    if (containsAny(error, {"_s'", "_getch", "__int", "_crt", "_itoa", "'itoa'", "arc4random",
                            "extra qualification", "non-const lvalue reference", "is ambiguous",
                            "variable-sized object"})) {
        return "It does not compile here, but it may with the student's own compiler:";
    }
    if (containsAny(error, {"undefined ", "unresolved"}) && solution.mayLackUnits) {
        return "It lacks something that may be in a file that was left out, or not handed in:";
    }
    return "";
}

} // namespace

std::optional<Place> placeIn(const std::string& line, const Files& files) {
    for (const auto& [file, text] : files) {
        for (const std::string& start : {sourceFolder + file + ':', ' ' + file + ':'}) {
            if (const std::size_t at = (' ' + line).find(start); at != std::string::npos) {
                return Place{file, std::atoi(line.c_str() + at + start.size() - 1)};
            }
        }
    }
    return std::nullopt;
}

std::set<Place> missingReturnsIn(const std::string& log, const Files& files) {
    std::set<Place> places;
    for (const std::string& line : linesOf(log)) {
        if (const std::optional<Place> place = placeIn(line, files);
            place && contains(line, "[-Wreturn-type]")) {
            places.insert(*place);
        }
    }
    return places;
}

Variables suspectsIn(const std::string& log, const Files& files) {
    Variables suspects;
    bool isOfUnset = false; // the last warning
    for (const std::string& line : linesOf(log)) {
        isOfUnset = contains(line, "warning:") ? contains(line, "uninitialized") : isOfUnset;
        const std::optional<Place> place = placeIn(line, files);
        if (isOfUnset && place &&
            containsAny(line,
                        {"' was declared here", "' declared here", "initialize the variable '"})) {
            const std::size_t start = line.find('\'') + 1;
            suspects.emplace(*place, line.substr(start, line.find('\'', start) - start));
        }
    }
    return suspects;
}

bool lacksDeclaration(const std::string& log) {
    return containsAny(log, {"not declared", "undeclared", "no member named", "not a member"});
}

std::string undefinedIn(const std::string& log) {
    const std::string letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    std::string names;
    for (auto at = log.find("::"); at != std::string::npos; at = log.find("::", at + 2)) {
        const std::size_t start = log.find_last_not_of(letters, at - 1) + 1;
        const std::size_t end = std::min(log.find_first_not_of(letters, at + 2), log.size());
        const bool isWhole = start > 0 && contains("`\" ", {log[start - 1]}) && log[end] == '(';
        if (isWhole && end > at + 2 &&
            isOneOf(log.substr(start, at - start), "Dog Board Dinosaur Player Valley Game")) {
            // Dog's two constructors are told apart by their brackets.
            const bool isPlainDog = log.compare(start, 10, "Dog::Dog()") == 0;
            names += log.substr(start, end - start) + (isPlainDog ? "() " : " ");
        }
    }
    return names;
}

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

Halt haltFor(const std::string& log, const Solution& solution) {
    const std::string error = '\n' + firstErrorIn(log);
    if (containsAny(lowered(log), {"killed signal", "terminated with signal",
                                   "failed due to signal", "internal compiler error",
                                   "frontend command failed", "no space left", "out of memory"}) &&
        !contains(error, " | ")) {
        return NeedsLook("The compiler did not finish:" + error);
    }
    if (containsAny(lowered(error), {"no such file", "file not found"}) &&
        containsAny(lowered(error), {"#include <", "#include<", "windows.h", "conio.h", "curses.h",
                                     "unistd.h", "sfml", "sdl"})) {
        return NeedsLook("It needs a library that this machine does not have:" + error);
    }
    if (const std::string excuse = excuseFor(log, solution); !excuse.empty()) {
        return {Status::needsLook, excuse + error};
    }
    return {Status::doesNotCompile,
            "It does not compile. Fix this first error, and then look at the next:" + error};
}

} // namespace grader
