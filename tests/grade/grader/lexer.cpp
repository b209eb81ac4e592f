#include "grader/lexer.hpp"

#include "grader/text.hpp"

#include <algorithm>
#include <cctype>

namespace grader {
namespace {

/// The place after the next `closing`, or else the end of the text.
std::size_t after(const std::string& closing, const std::string& text, std::size_t from) {
    const std::size_t at = text.find(closing, from);
    return at == std::string::npos ? text.size() : at + closing.size();
}

/// One that is never closed ends with its line.
std::size_t endOfLiteral(const std::string& text, std::size_t start) {
    std::size_t end = start + 1;
    while (end < text.size() && text[end] != text[start] && text[end] != '\n') {
        end += text[end] == '\\' ? 2U : 1U;
    }
    return std::min(end + 1, text.size());
}

} // namespace

bool isWordLetter(char letter) {
    return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_' ||
           (letter & 0x80) != 0;
}

bool isDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

Lexeme lexemeAt(const std::string& text, std::size_t start) {
    using Kind = Lexeme::Kind;
    const char first = text[start];
    if (text.compare(start, 2, "//") == 0) {
        return {Kind::comment, std::min(text.find('\n', start), text.size())};
    }
    if (text.compare(start, 2, "/*") == 0) {
        return {Kind::comment, after("*/", text, start + 2)};
    }
    if (first == '"' || first == '\'') {
        return {Kind::literal, endOfLiteral(text, start)};
    }
    if (std::isspace(static_cast<unsigned char>(first)) != 0) {
        return {Kind::space, start + 1};
    }
    if (!isWordLetter(first)) {
        return {Kind::code, start + (text.compare(start, 2, "::") == 0 ? 2 : 1)};
    }
    std::size_t end = start;
    while (isWordLetter(text[end]) || (isDigit(first) && text[end] == '\'')) {
        ++end;
    }
    if (text[end] == '"' && isOneOf(text.substr(start, end - start), "R LR uR UR u8R")) {
        const std::string delimiter = text.substr(end + 1, text.find('(', end) - end - 1);
        return {Kind::literal, after(')' + delimiter + '"', text, end)};
    }
    return {Kind::code, end};
}

std::string bareCode(std::string text) {
    for (std::size_t at = 0; at < text.size();) {
        const Lexeme lexeme = lexemeAt(text, at);
        if (lexeme.kind == Lexeme::Kind::comment || lexeme.kind == Lexeme::Kind::literal) {
            std::replace_if(
                &text[at], &text[lexeme.end], [](char c) { return c != '\n'; }, ' ');
        }
        at = lexeme.end;
    }
    return text;
}

} // namespace grader
