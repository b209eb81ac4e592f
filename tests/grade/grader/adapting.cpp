#include "grader/adapting.hpp"

#include "grader/lexer.hpp"

#include <algorithm>
#include <cctype>

namespace grader {
namespace {

/// The prelude must have a header before it renames what that declares. It takes only those that
/// the student's file has anyway, since any other would be slow, and might clash with the student's
/// names.
std::string needsOf(const Unit& unit) {
    const std::string text = lowered(replaced(unit.preprocessed, "\\\\", "/"));
    std::string macros = findWords(unit.tokens, {"random_device"}) < unit.tokens.size()
                             ? "#define GRADING_RANDOM_DEVICE\n"
                             : "";
    for (const auto& [header, macro] : {std::pair("/thread\"", "THREAD"),
                                        {"/unistd.h\"", "UNISTD"},
                                        {"/windows.h\"", "WINDOWS"}}) {
        macros += contains(text, header) ? std::string("#define GRADING_") + macro + '\n' : "";
    }
    return macros;
}

std::string raised(std::string name) {
    std::transform(name.begin(), name.end(), name.begin(),
                   [](unsigned char c) { return static_cast<char>(std::toupper(c)); });
    return name;
}

std::size_t startOfLine(const std::string& text, int line) {
    std::size_t start = 0;
    for (int passed = 1; passed < line && text.find('\n', start) != std::string::npos; ++passed) {
        start = text.find('\n', start) + 1;
    }
    return start;
}

/// An array that is not plainly declared at the start of a line is left as it is.
void pad(const Declaration& array, Files& files) {
    const Token& type = array.head[0];
    const std::string name = array.name().text;
    std::string& text = files[type.file];
    const std::string code = bareCode(text);
    const std::size_t start = code.find_first_not_of(" \t", startOfLine(code, type.line));
    const std::size_t end = code.find(';', start);
    if (end == std::string::npos || code.compare(start, type.text.size(), type.text) != 0 ||
        code.find(name, start) > end ||
        std::count(&code[start], &code[end], '{') != std::count(&code[start], &code[end], '}')) {
        return;
    }
    text.insert(end + 1, " char gradingAfter_" + name + "[512];");
    text.insert(start, "char gradingBefore_" + name + "[512]; ");
}

/// The function whose definition starts so, if it is one to notice. A bool won() is only a
/// question.
std::string noticedIn(const Words& head) {
    const auto bracket = std::find(head.rbegin(), head.rend(), "(");
    if (head.rend() - bracket < 3 || !isOneOf(bracket[1], "won die printDog moveDog")) {
        return "";
    }
    const bool isQuestion = bracket[1] == "won" && std::count(head.begin(), head.end(), "bool") > 0;
    return isQuestion ? "" : bracket[1];
}

} // namespace

std::string adapterFor(const Unit& unit, const Units& units, Assignment assignment,
                       const std::string& undefined) {
    const auto include = [](const std::string& file) { return "#include \"" + file + "\"\n"; };
    std::string text = include("gradingHeaders.hpp") + needsOf(unit) +
                       "#define GRADING_UNDEFINED \"" + undefined + "\"\n";
    text += include(nameOf(assignment) + "/classes.hpp");
    text += include("trial/prelude.hpp");
    text += "#define main solutionMain\n" + include(unit.file);
    text += unit.hasMain() ? "#define GRADING_MAIN solutionMain\n" : "";
    for (const auto& [name, given] : classesOf(assignment)) {
        text += &homeOf(name, units) == &unit ? "#define GRADING_" + raised(name) + '\n' : "";
    }
    return text + include(nameOf(assignment) + "/adapter.cpp");
}

Environment addedMethodsIn(const Units& units, Assignment assignment) {
    Environment lists;
    for (const auto& [name, given] : classesOf(assignment)) {
        std::string& added = lists["GRADING_ADDED_TO_" + name];
        for (const Declaration& member : declarationsIn(definitionOf(name, units).body)) {
            if (member.isFunction() && !member.isType() && member.name().text != name &&
                given.count(member.name().text) == 0) {
                added += (added.empty() ? "" : ", ") + member.name().text;
            }
        }
    }
    return lists;
}

void noticeCalls(Files& files) {
    for (auto& [name, text] : files) {
        Words head; // the code since the last brace or semicolon, without what is in brackets
        int depth = 0;
        for (std::size_t at = 0; at < text.size();) {
            const Lexeme lexeme = lexemeAt(text, at);
            const std::string code = text.substr(at, lexeme.end - at);
            if (const std::string function = code == "{" ? noticedIn(head) : "";
                !function.empty()) {
                text.insert(lexeme.end, "grading::notice(\"" + function + "\");");
            }
            if (code == "{" || code == "}" || code == ";") {
                head.clear();
            } else if (lexeme.kind == Lexeme::Kind::code && depth == 0) {
                head.push_back(code);
            }
            depth += code == "(" ? 1 : code == ")" ? -1 : 0;
            at = lexeme.end;
        }
    }
}

void initialize(const Variables& variables, Files& files) {
    for (const auto& [place, name] : variables) {
        std::string& text = files[place.file];
        const std::string code = bareCode(text);
        std::size_t at = startOfLine(code, place.line);
        while (at < code.size() && code.substr(at, lexemeAt(code, at).end - at) != name) {
            at = lexemeAt(code, at).end;
        }
        text.insert(std::min(code.find_first_of(",;", at), code.size()), "{}");
    }
}

void supplyReturns(const std::set<Place>& places, Files& files) {
    for (const Place& place : places) {
        std::string& text = files[place.file];
        const std::size_t start = startOfLine(text, place.line);
        const std::string line = bareCode(text).substr(start, text.find('\n', start) - start);
        // Anywhere but at a brace that stands alone, the warning may not be at the function's end.
        if (isOneOf(withoutSpaces(line), "} };")) {
            text.insert(start + line.find('}'), "return GradingMissingReturn(__FILE__, __LINE__);");
        }
    }
}

void padArrays(const Declaration& definition, Files& files) {
    for (const Declaration& member : declarationsIn(definition.body)) {
        if (member.has("[") && !member.isFunction() && !member.isType() && !member.has("static")) {
            pad(member, files);
        }
    }
}

} // namespace grader
