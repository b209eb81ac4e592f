#include "grader/Outline.hpp"

#include "grader/lexer.hpp"
#include "grader/syntax.hpp"
#include "grader/text.hpp"

#include <algorithm>
#include <array>

namespace grader {
namespace {

/// Takes out the preprocessor's lines, and what #if 0 leaves out. It notes the includes.
std::string withoutDirectives(const std::string& text,
                              std::map<std::size_t, std::string>& includes) {
    const std::vector<std::string> originals = linesOf(text);
    std::string code;
    int skipped = 0; // how deep inside an #if 0
    bool continues = false;
    std::size_t number = 0;
    for (const std::string& line : linesOf(bareCode(text))) {
        const std::string bare = withoutSpaces(line);
        const auto is = [&](const char* start) { return bare.rfind(start, 0) == 0; };
        if (skipped > 0) {
            skipped += is("#if") ? 1 : is("#endif") || (skipped == 1 && is("#el")) ? -1 : 0;
        } else if (bare == "#if0") {
            skipped = 1;
        } else if (is("#include")) {
            const std::string& original = originals.at(number);
            const std::size_t open = original.find_first_of("\"<", line.find('#'));
            const std::size_t close = original.find_first_of("\">", open + 1);
            if (open != std::string::npos && close != std::string::npos) {
                includes[number] = original.substr(open + 1, close - open - 1);
            }
        } else if (!is("#") && !continues) {
            code += line + '\n';
        }
        continues = (continues || is("#")) && !bare.empty() && bare.back() == '\\';
        ++number;
    }
    return code;
}

Symbol symbolOf(const Declaration& one) {
    Symbol symbol{"", one.name().text, 0};
    for (std::size_t at = 1; at < one.head.size() && one.head[at].text != "("; ++at) {
        const bool isName = &one.head[at] == &one.name() || one.head[at].text == "~";
        if (isName && at >= 2 && one.head[at - 1].text == "::") {
            symbol.owner = one.head[at - 2].text;
        }
    }
    const auto commas = std::count_if(one.parameters.begin(), one.parameters.end(),
                                      [](const Token& token) { return token.text == ","; });
    symbol.parameters = one.parameters.empty() ? 0 : static_cast<std::size_t>(commas) + 1;
    symbol.name = (one.has("~") ? "~" : "") + symbol.name;
    return symbol;
}

} // namespace

bool startsAsCode(const std::string& text) {
    const std::string start = withoutSpaces(replaced(bareCode(text), "\n", ""));
    const std::array openings{"#include", "#pragma", "#ifndef", "#define", "usingnamespace"};
    return std::any_of(openings.begin(), openings.end(),
                       [&](const char* opening) { return start.rfind(opening, 0) == 0; });
}

Outline::Outline(const std::string& text) {
    const Tokens tokens =
        tokensOf("# 1 \"" + sourceFolder + "file\"\n" + withoutDirectives(text, includes));
    for (const Token& token : tokens) {
        words.insert(token.text);
    }
    for (const std::string name : {"main", "_tmain"}) {
        hasMain = hasMain || findWords(tokens, {name, "("}) < tokens.size();
        hasVoidMain = hasVoidMain || findWords(tokens, {"void", name, "("}) < tokens.size();
    }
    for (const Declaration& one : declarationsIn(tokens)) {
        if (one.hasBody && isOneOf(one.head[0].text, "class struct") && one.head.size() > 1) {
            for (const Token& token : one.body) {
                classes[one.head[1].text].insert(token.text);
            }
        } else if (one.isType() || one.has("static") || one.has("inline") || one.has("template")) {
            continue;
        } else if (one.isFunction() ? one.hasBody : !one.has("extern") || !one.value.empty()) {
            defined.insert(symbolOf(one));
        } else {
            promised.insert(one.name().text);
        }
    }
}

void Outline::add(const Outline& other) {
    classes.insert(other.classes.begin(), other.classes.end());
    defined.insert(other.defined.begin(), other.defined.end());
    promised.insert(other.promised.begin(), other.promised.end());
    words.insert(other.words.begin(), other.words.end());
    hasMain = hasMain || other.hasMain;
}

bool Outline::clashesWith(const Outline& other) const {
    // Two files may each have a constant or a hidden helper of the same name.
    const auto isInBoth = [&](const Symbol& symbol) {
        return (!symbol.owner.empty() || promised.count(symbol.name) > 0) &&
               other.defined.count(symbol) > 0;
    };
    const auto differs = [&](const auto& entry) {
        return other.classes.count(entry.first) > 0 &&
               other.classes.at(entry.first) != entry.second;
    };
    return (hasMain && other.hasMain) || std::any_of(defined.begin(), defined.end(), isInBoth) ||
           std::any_of(classes.begin(), classes.end(), differs);
}

} // namespace grader
