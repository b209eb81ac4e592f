// Small additions to the desk's copy of a solution. With them, undefined behaviour is the same with
// every compiler, and fails the rule about memory alone. No line number changes.

#include "clerk/Place.hpp"
#include "clerk/clerk.hpp"
#include "clerk/syntax.hpp"

#include <algorithm>

namespace clerk {
namespace {

std::size_t startOfLine(const std::string& text, int line) {
    std::size_t start = 0;
    for (int passed = 1; passed < line && text.find('\n', start) != std::string::npos; ++passed) {
        start = text.find('\n', start) + 1;
    }
    return start;
}

/// An array that is not plainly declared at the start of a line is left as it is.
void pad(const Declaration& array) {
    const Token& type = array.head[0];
    const std::string name = array.name().text;
    std::string text = readText(sourceFolder + type.file);
    const std::size_t start = text.find_first_not_of(" \t", startOfLine(text, type.line));
    const std::size_t end = text.find(';', start);
    if (end == std::string::npos || text.compare(start, type.text.size(), type.text) != 0 ||
        text.find(name, start) > end ||
        std::count(&text[start], &text[end], '{') != std::count(&text[start], &text[end], '}')) {
        return;
    }
    text.insert(end + 1, " char gradingAfter_" + name + "[512];");
    text.insert(start, "char gradingBefore_" + name + "[512]; ");
    writeText(sourceFolder + type.file, text);
}

} // namespace

void supplyReturns() {
    for (const Place& place : missingReturns()) {
        std::string text = readText(sourceFolder + place.file);
        const std::size_t start = startOfLine(text, place.line);
        const std::string line = text.substr(start, text.find('\n', start) - start);
        // Anywhere but at a brace that stands alone, the warning may not be at the function's end.
        if (isOneOf(withoutSpaces(line.substr(0, line.find("//"))), "} };")) {
            text.insert(start, "return GradingMissingReturn(__FILE__, __LINE__);");
            writeText(sourceFolder + place.file, text);
        }
    }
}

void padArrays(const Declaration& definition) {
    for (const Declaration& member : declarationsIn(definition.body)) {
        if (member.has("[") && !member.isFunction() && !member.isType() && !member.has("static")) {
            pad(member);
        }
    }
}

} // namespace clerk
