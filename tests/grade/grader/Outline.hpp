#pragma once

// What a file of C++ seems to hold. It is read before the compiler sees it, so it may be broken.

#include <map>
#include <set>
#include <string>
#include <tuple>

namespace grader {

/// A function or a variable.
struct Symbol {
    std::string owner; ///< its class or namespace, if its definition names one
    std::string name;
    std::size_t parameters = 0;

    bool operator<(const Symbol& other) const {
        return std::tie(owner, name, parameters) <
               std::tie(other.owner, other.name, other.parameters);
    }
};

struct Outline {
    Outline() = default;
    explicit Outline(const std::string& text);

    /// Adds what the other holds.
    void add(const Outline& other);
    /// Whether they define the same thing, so that no program can have both.
    bool clashesWith(const Outline& other) const;

    std::map<std::size_t, std::string> includes;               ///< by the line, counted from 0
    std::map<std::string, std::multiset<std::string>> classes; ///< the words of each one's body
    std::set<Symbol> defined;                                  ///< outside any class
    std::set<std::string> promised;                            ///< by a prototype, or by extern
    std::set<std::string> words;
    bool hasMain = false;
    bool hasVoidMain = false; ///< which Visual Studio allows
};

/// Whether it starts as C++ does, and not as prose.
bool startsAsCode(const std::string& text);

} // namespace grader
