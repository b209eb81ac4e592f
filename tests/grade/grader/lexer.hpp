#pragma once

// Cuts C++ into its smallest pieces. The text may be broken, or no C++ at all.

#include <string>

namespace grader {

struct Lexeme {
    enum class Kind { code, space, comment, literal };

    Kind kind;
    std::size_t end; ///< the place after it
};

/// The one that starts there. A piece of code is a word, a number, :: or any other one character.
Lexeme lexemeAt(const std::string& text, std::size_t start);

/// With spaces for its comments and its literals, so that every place in it stays where it is.
std::string bareCode(std::string text);

bool isWordLetter(char letter);
bool isDigit(char letter);

} // namespace grader
