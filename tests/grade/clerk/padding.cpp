// An overrun of an array member would wreck the fields beside it, and so fail rules that the
// student has kept. With spare bytes on each side, it fails the rule about memory alone.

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

/// The spare bytes are on the array's own lines, so no line number changes. An array that is not
/// plainly declared at the start of a line is left as it is.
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

void padArrays(const Declaration& definition) {
    for (const Declaration& member : declarationsIn(definition.body)) {
        if (member.has("[") && !member.isFunction() && !member.isType() && !member.has("static")) {
            pad(member);
        }
    }
}

} // namespace clerk
