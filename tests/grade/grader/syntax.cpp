#include "grader/syntax.hpp"

#include "grader/lexer.hpp"
#include "grader/text.hpp"

#include <algorithm>

namespace grader {
namespace {

/// The tokens inside the bracket at `at`, which is left on the one that closes it.
Tokens takeGroup(const Tokens& tokens, std::size_t& at) {
    Tokens inside;
    for (int depth = 1; ++at < tokens.size(); inside.push_back(tokens[at])) {
        depth += isOneOf(tokens[at].text, "( [ {") ? 1 : isOneOf(tokens[at].text, ") ] }") ? -1 : 0;
        if (depth == 0) {
            break;
        }
    }
    return inside;
}

/// Reads the declaration that starts at `at`, which is left on its last token.
Declaration takeDeclaration(const Tokens& tokens, std::size_t& at) {
    Declaration one;
    for (; at < tokens.size() && tokens[at].text != ";"; ++at) {
        const Token& token = tokens[at];
        const std::string before = at > 0 ? tokens[at - 1].text : "";
        if (token.text == "=" && !one.has("operator") && !one.has("template") &&
            at + 1 < tokens.size()) {
            one.value = one.value.empty() ? tokens[at + 1].text : one.value;
        }
        const bool isHead = one.value.empty();
        const Tokens inside = isOneOf(token.text, "( [ {") ? takeGroup(tokens, at) : Tokens();
        if (isHead && token.text == "(" && !one.has("(")) {
            one.parameters = inside;
        }
        // In a constructor's list of initialisers, braces after a name are no body.
        const bool initialises = one.has("(") && one.has(":") && isWordLetter(before.c_str()[0]);
        if (isHead && token.text == "{" && !initialises && !one.hasBody) {
            one.body = inside;
            one.hasBody = true;
            if (one.has("(") || one.has("namespace") || one.has("\"C\"")) {
                break; // no semicolon follows
            }
        }
        if (isHead) {
            one.head.push_back(token);
        }
    }
    return one;
}

} // namespace

Tokens tokensOf(const std::string& preprocessed) {
    Tokens tokens;
    std::string file;
    int line = 0;
    for (std::size_t at = 0, end = 0; at < preprocessed.size(); at = end) {
        const bool startsLine = at == 0 || preprocessed[at - 1] == '\n';
        const std::size_t lineEnd =
            startsLine ? std::min(preprocessed.find('\n', at), preprocessed.size()) : at;
        if (startsLine && preprocessed[at] == '#') {
            // Such as: # 12 "submitted/Dog.hpp"
            const std::string marker = replaced(preprocessed.substr(at, lineEnd - at), "\\\\", "/");
            if (isOneOf(marker.substr(0, marker.find(' ')), "# #line") && contains(marker, "\"")) {
                const std::size_t own = marker.find(sourceFolder);
                const std::size_t name = marker.rfind('/') + 1;
                const bool isOwn = own != std::string::npos && own + sourceFolder.size() == name;
                file = isOwn ? marker.substr(name, marker.rfind('"') - name) : "";
                line = std::stoi(marker.substr(marker.find(' '))) - 1;
            }
            end = lineEnd;
        } else if (file.empty()) {
            end = std::max(lineEnd, at + 1);
        } else {
            const Lexeme lexeme = lexemeAt(preprocessed, at);
            end = lexeme.end;
            const std::string text = preprocessed.substr(at, end - at);
            if (lexeme.kind != Lexeme::Kind::space) {
                tokens.push_back({text, file, line});
            }
            line += static_cast<int>(std::count(text.begin(), text.end(), '\n'));
        }
    }
    return tokens;
}

std::size_t findWords(const Tokens& tokens, const std::vector<std::string>& words) {
    const auto found =
        std::search(tokens.begin(), tokens.end(), words.begin(), words.end(),
                    [](const Token& token, const std::string& word) { return token.text == word; });
    return static_cast<std::size_t>(found - tokens.begin());
}

bool Declaration::isType() const {
    return isOneOf(head[0].text,
                   "class struct union enum using typedef namespace static_assert friend");
}

bool Declaration::isFunction() const {
    // No parameter starts as these do: count(5), numbers(device()), numbers(random_device{}()).
    const bool hasArgument =
        !hasBody && !parameters.empty() &&
        (isDigit(parameters[0].text[0]) || parameters[0].text[0] == '"' ||
         (parameters.size() > 2 && isOneOf(parameters[1].text, "( {") &&
          !isOneOf(parameters[2].text, "* &") && parameters[0].text != "decltype"));
    return has("(") && !hasArgument;
}

const Token& Declaration::name() const {
    const auto end = std::find_if(head.begin() + 1, head.end(), [](const Token& token) {
        return isOneOf(token.text, "( [ { :");
    });
    return *(end - 1);
}

std::vector<Declaration> declarationsIn(const Tokens& tokens, bool isPublic) {
    std::vector<Declaration> all;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        if (isOneOf(tokens[at].text, "public protected private")) {
            isPublic = tokens[at++].text == "public";
            continue;
        }
        Declaration one = takeDeclaration(tokens, at);
        one.isPublic = isPublic;
        if (one.hasBody && one.has("namespace")) {
            const std::vector<Declaration> inner = declarationsIn(one.body);
            all.insert(all.end(), inner.begin(), inner.end());
        } else if (!one.head.empty()) {
            all.push_back(one);
        }
    }
    return all;
}

} // namespace grader
