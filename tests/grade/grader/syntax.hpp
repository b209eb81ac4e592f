#pragma once

// Just enough of C++ to list what a file declares. It reads the preprocessor's output of a file
// that compiles, so there are no comments or macros in it, and its brackets match.

#include <string>
#include <vector>

namespace grader {

/// Where the compiler finds a student's files.
inline const std::string sourceFolder = "submitted/";

struct Token {
    std::string text;
    std::string file;
    int line;

    std::string place() const { return file + ", line " + std::to_string(line); }
};

using Tokens = std::vector<Token>;

/// Those that come from the student's own files.
Tokens tokensOf(const std::string& preprocessed);

/// The place at which those words first follow each other, or else tokens.size().
std::size_t findWords(const Tokens& tokens, const std::vector<std::string>& words);

struct Declaration {
    Tokens head;       ///< up to any =, without what is inside brackets
    Tokens parameters; ///< inside its first round brackets
    Tokens body;       ///< inside its first braces
    bool hasBody = false;
    bool isPublic = false;
    std::string value; ///< the first word after any =

    bool has(const std::string& word) const { return findWords(head, {word}) < head.size(); }
    /// A type, an alias or the like, which is neither a function nor a variable.
    bool isType() const;
    bool isFunction() const;
    /// The last word before its brackets.
    const Token& name() const;
};

/// It looks inside namespaces. For a class's body, `isPublic` is the access that it starts with.
std::vector<Declaration> declarationsIn(const Tokens& tokens, bool isPublic = true);

} // namespace grader
