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

/// Whether a recording holds an option.
enum class Kept : std::uint8_t {
    never,
    asNote,
    asShape ///< it changes what a seed deals, so such games have scores of their own
};

struct Option {
    enum class Kind : std::uint8_t {
        action, ///< takes no value and has no opposite
        toggle, ///< takes no value, and --no-NAME is its opposite
        value,
        optionalValue ///< a toggle that may take a value, which starts with a digit
    };

    std::string_view name;
    Kind kind = Kind::value;
    std::string_view placeholder{}; ///< choices are separated by '|'
    std::string_view game{};        ///< empty if it is for every game
    Scope scope;                    ///< empty if only a recording may give it
    Kept kept = Kept::never;
    std::string_view usual{};    ///< a value that goes without saying
    std::string_view excludes{}; ///< the names of options that it cannot be given with
    std::string_view help;
    std::string_view accepts{};
    /// False if the value is not acceptable.
    bool (*apply)(Options&, Argument);

    bool hasOpposite() const { return kind == Kind::toggle || kind == Kind::optionalValue; }
    /// Before a game is chosen, every option is for it.
    bool isFor(const GameEntry* entry) const;
    bool appliesTo(Command command, const GameEntry* entry) const {
        return scope.has(command) && isFor(entry);
    }
};

/// The one list of options, which the parser and the help both read.
std::span<const Option> optionTable();

} // namespace wilds
