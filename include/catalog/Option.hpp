#pragma once

#include "core/Deal.hpp"
#include "core/Question.hpp"

#include <functional>
#include <stdexcept>

namespace wilds {

/// A wrong command line. The message is one printable line.
class UsageError : public std::runtime_error {
public:
    /// The remedy says what to type instead, so a form leaves it out.
    explicit UsageError(const std::string& fault, const std::string& remedy = "")
        : std::runtime_error(remedy.empty() ? fault : fault + ": " + remedy), cause(fault) {}

    std::string cause;
};

/// Something that the user may set.
struct Option {
    enum class Kind : std::uint8_t {
        action, ///< takes no value and has no opposite
        toggle, ///< takes no value, and --no-NAME is its opposite
        value,
        optionalValue, ///< a toggle that may take a value, which starts with a digit
        recordedOnly   ///< takes no value, and only a recording may give it
    };

    /// What a game's option does to the game.
    enum class Effect : std::uint8_t {
        none,
        shape, ///< it changes what a seed deals, so such games have scores of their own
        aid,   ///< it makes the same deal easier, so such games are scored apart
        label  ///< free text that changes nothing, and that a recording's checks leave out
    };

    std::string name;
    Kind kind = Kind::toggle;
    Effect effect = Effect::none;
    std::string help{};
    std::string placeholder{}; ///< for its value, in the help
    std::string accepts{};     ///< completes "--NAME takes ..."
    std::string usual{};       ///< a value that goes without saying
    /// The value in its one spelling, or nothing if it is not acceptable.
    std::function<std::optional<std::string>(std::string_view)> read{};
    std::vector<DealParameter> standsFor{}; ///< for a shorthand
    std::string label{};                    ///< in a form, such as "The dog's name"
    // What a shell may offer as its value.
    std::vector<std::string> choices{};
    bool namesFile = false;

    bool hasOpposite() const { return kind == Kind::toggle || kind == Kind::optionalValue; }

    /// Throws UsageError if `text` is not acceptable.
    DealParameter parameterFor(std::string_view text) const;
};

struct Range {
    std::uint64_t least;
    std::uint64_t most;
};

/// Its help and its error both name the range. `usual` is the default, if there is one.
Option numberOption(const std::string& name, const std::string& what, Range range,
                    std::optional<std::uint64_t> usual,
                    Option::Effect effect = Option::Effect::none);

/// `choices` must outlive the option.
Option choiceOption(const std::string& name, const std::string& help,
                    std::span<const Choice> choices, Option::Effect effect = Option::Effect::none);

/// Null if there is no such option.
const Option* findOption(std::span<const Option> options, std::string_view name);

/// Adds the parameter, in place of any other of its name.
void put(std::vector<DealParameter>& parameters, const DealParameter& parameter);
void putAll(std::vector<DealParameter>& parameters, const std::vector<DealParameter>& more);

/// The value of a number option, or `usual` if the deal does not set it.
int numberIn(const Deal& deal, std::string_view name, int usual);

} // namespace wilds
