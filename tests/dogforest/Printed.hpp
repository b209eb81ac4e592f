#pragma once

#include "support/helpers.hpp"

#include <array>

namespace wilds::test {

/// The last forest in some plain output, read back.
struct Printed {
    explicit Printed(std::string_view text) {
        const std::string border = repeated(" _", 21) + '\n';
        const std::size_t top = text.rfind(".\n" + border);
        const std::size_t number = text.rfind(' ', top) + 1;
        strength = parseNumber<int>(text.substr(number, top - number)).value();
        text.remove_prefix(top + 2 + border.size());
        for (int row = 0; row < 20; ++row) {
            const std::string_view line = takeLine(text);
            for (int col = 0; col < 20; ++col) {
                squares[{row, col}] = line.at(indexOf(2 + 2 * col));
                dog = squares[{row, col}] == 'D' ? Position{row, col} : dog;
            }
            start = line.starts_with("->") ? Position{row, 0} : start;
            exit = line.ends_with("->") ? Position{row, 19} : exit;
        }
        under = text.substr(border.size());
    }

    int count(std::string_view symbols) const {
        int found = 0;
        Bounds{{0, 0}, {19, 19}}.forEach([&](Position at) {
            found += has(symbols, {&squares[at], 1}) ? 1 : 0;
        });
        return found;
    }

    int strength = 0;
    Grid<char, 20, 20> squares;
    Position dog;
    Position start;
    Position exit;
    std::string under; ///< what follows the lower border
};

} // namespace wilds::test
