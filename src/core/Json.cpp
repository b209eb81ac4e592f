#include "core/Json.hpp"

#include "core/lists.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"

#include <sstream>

namespace wilds {
namespace {

/// What printable() lets through needs no escape but for quotes and backslashes.
std::string jsonString(std::string_view text) {
    const auto needsCare = [](char letter) {
        return letter < ' ' || letter > '~' || letter == '"' || letter == '\\';
    };
    if (!anyOf(text, needsCare)) {
        return '"' + std::string(text) + '"';
    }
    std::vector<std::string> lines;
    while (!text.empty()) {
        lines.push_back(replaced(replaced(printable(takeLine(text)), "\\", "\\\\"), "\"", "\\\""));
    }
    return '"' + joined(lines, "\\n") + '"';
}

} // namespace

Json& Json::text(std::string_view name, std::string_view value) {
    return raw(name, jsonString(value));
}

Json& Json::texts(std::string_view name, const std::vector<std::string>& values) {
    return list(name, mapped(values, jsonString));
}

Json& Json::square(std::string_view name, Position at, Bounds bounds) {
    return list(name, {std::to_string(at.row - bounds.first.row),
                       std::to_string(at.col - bounds.first.col)});
}

Json& Json::list(std::string_view name, const std::vector<std::string>& items) {
    return raw(name, '[' + joined(items, ", ") + ']');
}

Json& Json::raw(std::string_view name, std::string_view value) {
    m_members.append(m_members.empty() ? "\"" : ", \"").append(name).append("\": ").append(value);
    return *this;
}

std::string Json::decimal(double value) {
    std::ostringstream text;
    text.imbue(std::locale::classic());
    text << value;
    return text.str();
}

} // namespace wilds
