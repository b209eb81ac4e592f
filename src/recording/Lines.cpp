#include "recording/Lines.hpp"

#include "core/text.hpp"
#include "core/unicode.hpp"

#include <utility>

namespace wilds {
namespace {

std::string tidied(std::string_view text) {
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF") ||
        text.starts_with(std::string_view("w\0i\0", 4)) ||
        text.starts_with(std::string_view("\0w\0i", 4))) {
        throw RecordingError(1, "this is UTF-16; save it as UTF-8");
    }
    const std::string lines = replaced(replaced(withoutBom(text), "\r\n", "\n"), "\r", "\n");
    return replaced(lines, noBreakSpace, " ");
}

} // namespace

Lines::Lines(std::string_view text, Test takeAside)
    : m_text(text), m_tidy(tidied(text)), m_rest(m_tidy), m_takeAside(std::move(takeAside)) {
    advance();
}

void Lines::advance() {
    m_line = {};
    while (m_line.empty() && !m_rest.empty()) {
        ++m_number;
        m_lacksNewline = m_rest.find('\n') == std::string_view::npos;
        m_line = trimmed(takeLine(m_rest));
        if (m_takeAside && m_takeAside(m_line)) {
            m_line = {};
        }
    }
}

std::optional<std::string_view> Lines::after(std::string_view keyword) const {
    std::string_view rest = m_line.substr(0, longest);
    while (!keyword.empty()) {
        if (lowered(takeWord(rest)) != takeWord(keyword)) {
            return std::nullopt;
        }
    }
    return rest;
}

std::string_view Lines::expect(std::string_view keyword) const {
    const auto value = after(keyword);
    if (!value || value->empty()) {
        fail(concat("expected the ", keyword, ", but ",
                    m_line.empty() ? "the file ends" : "found " + excerpt(m_line)));
    }
    return *value;
}

void Lines::fail(const std::string& cause) const {
    throw RecordingError(std::max<std::size_t>(m_number, 1), cause);
}

bool Lines::dropIfTorn(const Test& isCutShort) {
    // A power cut can leave zeros.
    const std::string_view start = m_line.substr(0, m_line.find_last_not_of('\0') + 1);
    if (!m_lacksNewline || !(start.empty() || isCutShort(start.substr(0, longest)))) {
        return false;
    }
    m_tornLine = m_number;
    m_text = m_text.substr(0, m_text.find_last_of("\r\n") + 1);
    return true;
}

FileEnd Lines::end() const {
    return {m_tornLine, m_text.size(),
            m_text.empty() || m_text.ends_with('\n') || m_text.ends_with('\r')};
}

} // namespace wilds
