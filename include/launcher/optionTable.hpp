#pragma once

#include "launcher/Options.hpp"

#include <initializer_list>
#include <span>

namespace wilds {

/// A set of commands.
class Scope {
public:
    constexpr Scope(std::initializer_list<Command> commands) {
        for (const Command command : commands) {
            m_bits |= 1U << indexOf(command);
        }
    }
    constexpr bool has(Command command) const { return (m_bits >> indexOf(command) & 1U) != 0; }

private:
    unsigned m_bits = 0;
};

/// What came with an option on the command line.
struct Argument {
    std::string_view text;
    bool on = true; ///< false for the opposite of a switch
};

struct Option {
    enum class Kind : std::uint8_t {
        action, ///< takes no value and has no opposite
        toggle, ///< takes no value, and --no-NAME is its opposite
        value
    };

    std::string_view name;
    Kind kind = Kind::value;
    std::string_view placeholder{}; ///< choices are separated by '|'
    std::string_view game{};        ///< empty if it is for every game
    Scope scope;
    bool shapesGame = false; ///< two games with the same seed differ if this does
    std::string_view help;
    std::string_view accepts{};
    /// False if the value is not acceptable.
    bool (*apply)(Options&, Argument);

    bool appliesTo(Command command, const GameEntry* entry) const;
};

/// The one list of options, which the parser and the help both read.
std::span<const Option> optionTable();

} // namespace wilds
