#pragma once

#include "core/Grid.hpp"

#include <string>
#include <vector>

namespace wilds {

/// One JSON object, on one line.
class Json {
public:
    Json& text(std::string_view name, std::string_view value);
    Json& texts(std::string_view name, const std::vector<std::string>& values);
    Json& flag(std::string_view name, bool value) { return raw(name, value ? "true" : "false"); }

    template <typename Integer>
    Json& number(std::string_view name, Integer value) {
        return raw(name, std::to_string(value));
    }
    Json& fraction(std::string_view name, double value) { return raw(name, decimal(value)); }

    /// As [row, column], counted from 0 at the first square of `bounds`.
    Json& square(std::string_view name, Position at, Bounds bounds);

    /// The symbol of every square, as one string for each row.
    template <typename SymbolAt>
    Json& board(Bounds bounds, SymbolAt symbolAt) {
        std::vector<std::string> rows(indexOf(bounds.rows()));
        bounds.forEach(
            [&](Position at) { rows[indexOf(at.row - bounds.first.row)] += symbolAt(at); });
        return texts("board", rows);
    }

    /// Each item is JSON already.
    Json& list(std::string_view name, const std::vector<std::string>& items);
    /// `value` is JSON already.
    Json& raw(std::string_view name, std::string_view value);

    static std::string decimal(double value);

    std::string str() const { return '{' + m_members + '}'; }

private:
    std::string m_members;
};

} // namespace wilds
