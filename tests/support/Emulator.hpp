#pragma once

#include "core/Grid.hpp"
#include "core/layout.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"

#include <set>
#include <stdexcept>
#include <utility>

namespace wilds::test {

/// Just enough of a terminal to show what Wilds sends. It throws at any other sequence.
class Emulator {
public:
    struct Spot {
        std::string text = " ";
        std::string style{};

        bool operator==(const Spot&) const = default;
    };
    using Rows = std::vector<std::vector<Spot>>;

    explicit Emulator(std::string_view bytes, int height = 24, int width = 80)
        : m_blank(indexOf(height), std::vector<Spot>(indexOf(width))), m_rows(m_blank) {
        feed(bytes);
    }

    void feed(std::string_view bytes) {
        while (!bytes.empty()) {
            if (bytes.starts_with("\x1B")) {
                const std::size_t end = bytes.find_first_not_of("\x1B[0123456789;?");
                if (end == std::string_view::npos) {
                    return; // the rest is still on its way
                }
                obey(bytes.substr(2, end - 2), bytes[end]);
                bytes.remove_prefix(end + 1);
            } else {
                const std::string_view from = bytes;
                const char32_t character = takeCharacter(bytes).value_or(U'?');
                write(character, from.substr(0, from.size() - bytes.size()));
            }
        }
    }

    /// The screen without trailing spaces.
    std::string text() const {
        std::string all;
        for (const auto& row : m_rows) {
            for (const Spot& spot : row) {
                all += spot.text;
            }
            all.erase(all.find_last_not_of(' ') + 1) += '\n';
        }
        return all;
    }

    const Rows& rows() const { return m_rows; }
    Position cursor() const { return m_at; }
    int scrolls() const { return m_scrolls; }
    bool isAsNew() const { return m_saved.empty() && m_style.empty() && m_modes.empty(); }
    bool marksPastes() const { return m_modes.contains("?2004"); }
    bool reportsMouse() const { return m_modes.contains("?1000") && m_modes.contains("?1006"); }
    bool wheelSendsArrows() const { return m_wheelSendsArrows; }

    /// The red, green and blue of one of the 256 colours, beyond the first sixteen.
    static std::array<int, 3> colourOf(int code) {
        if (code >= 232) {
            const int grey = 8 + 10 * (code - 232);
            return {grey, grey, grey};
        }
        const auto level = [](int step) { return step == 0 ? 0 : 55 + 40 * step; };
        return {level((code - 16) / 36), level((code - 16) / 6 % 6), level((code - 16) % 6)};
    }

    /// The number of the colour that follows `prefix` in a style, if there is one.
    static std::optional<int> codeIn(const std::string& style, std::string_view prefix) {
        const std::size_t at = style.find(prefix);
        return at == std::string::npos ? std::nullopt
                                       : std::optional(std::stoi(style.substr(at + prefix.size())));
    }

    /// Whether the style colours the background.
    static bool isFilled(const std::string& style) {
        return style.find(";7") != std::string::npos || style.find(";48;") != std::string::npos;
    }

private:
    void obey(std::string_view parameters, char final) {
        const std::size_t split = parameters.find(';');
        const int first = parseNumber<int>(parameters.substr(0, split)).value_or(1);
        auto& row = m_rows.at(indexOf(m_at.row));
        if (final == 'H') {
            m_at = {first - 1, parseNumber<int>(parameters.substr(split + 1)).value_or(1) - 1};
        } else if (final == 'C') {
            m_at.col += first;
        } else if (final == 'G') {
            m_at.col = first - 1;
        } else if (final == 'K') {
            std::fill(row.begin() + m_at.col, row.end(), Spot{});
        } else if (final == 'J') {
            m_rows = m_blank;
        } else if (final == 'm') {
            m_style = parameters;
        } else if (hasWord("?2004 ?1000 ?1006", parameters)) {
            m_modes.erase(std::string(parameters));
            if (final == 'h') {
                m_modes.emplace(parameters);
            }
        } else if (parameters == "?1007") {
            m_wheelSendsArrows = final != 'l';
        } else if (parameters == "?1049" && final == 'h') {
            m_saved = std::exchange(m_rows, m_blank);
            m_savedAt = m_at;
        } else if (parameters == "?1049" && final == 'l' && !m_saved.empty()) {
            m_rows = std::exchange(m_saved, {});
            m_at = m_savedAt;
        } else {
            throw std::runtime_error("unexpected sequence " + std::string(parameters) + final);
        }
    }

    void write(char32_t character, std::string_view bytes) {
        const int columns = isControl(character) ? 0 : columnsOf(character);
        if (character == '\r') {
            m_at.col = 0;
        } else if (character == '\n' || indexOf(m_at.col + columns) > m_blank[0].size()) {
            newLine();
        }
        auto& row = m_rows.at(indexOf(m_at.row));
        if (columns == 0 && !isControl(character)) {
            row.at(indexOf(m_at.col - 1)).text += bytes;
        }
        for (int i = 0; i < columns; ++i) {
            const bool invisible = character == ' ' && !isFilled(m_style);
            row.at(indexOf(m_at.col++)) = {std::string(i == 0 ? bytes : ""),
                                           invisible ? "" : m_style};
        }
    }

    void newLine() {
        m_at = {m_at.row + 1, 0};
        if (indexOf(m_at.row) == m_rows.size()) {
            m_rows.erase(m_rows.begin());
            m_rows.push_back(m_blank[0]);
            --m_at.row;
            ++m_scrolls;
        }
    }

    Rows m_blank;
    Rows m_rows;
    Rows m_saved;
    Position m_at;
    Position m_savedAt;
    std::string m_style;
    int m_scrolls = 0;
    std::set<std::string> m_modes; ///< those that are on
    bool m_wheelSendsArrows = true;
};

} // namespace wilds::test
