#pragma once

#include "core/Question.hpp"

#include <string>
#include <vector>

namespace wilds {

/// Which letters are directions. The arrows and the number pad always are.
enum class Keyset : std::uint8_t { udlr, vi, wasd };

/// In the order of Keyset.
inline constexpr std::array<Choice, 3> keysetChoices{
    {{"udlr", "udlr"}, {"vi", "vi"}, {"wasd", "wasd"}}};

/// What a single key types.
struct KeyBinding {
    enum class Kind : std::uint8_t {
        answer, ///< it works at the questions that accept its text
        aim,    ///< it waits for a direction, and its text goes in front of that
        command ///< it works at any question
    };

    /// Any of these does it. The first that is free is shown, and the last is no letter, for
    /// keyboards of other alphabets.
    std::string_view keys;
    std::string_view text;
    std::string_view meaning;
    Kind kind = Kind::answer;
};

/// A key or a command, and what it does.
struct HelpRow {
    std::string name;
    std::string meaning;
};

/// The keys of every game.
inline constexpr auto sharedKeys = std::to_array<KeyBinding>(
    {{"\t", "hint", "hint, which makes the game assisted", KeyBinding::Kind::command},
     {"z-", "undo", "undo", KeyBinding::Kind::command},
     {"?", "help", "help", KeyBinding::Kind::command},
     {"q", "quit", "quit", KeyBinding::Kind::command}});

/// A game's keys in one keyset. A direction takes a letter away from any other use.
class Keymap {
public:
    /// The bindings must outlive the keymap.
    Keymap(Keyset keyset, std::span<const KeyBinding> bindings)
        : m_keyset(keyset), m_bindings(bindings) {}

    std::optional<Direction> directionOf(char key) const;

    /// What the key does at that question, other than a step. Null if nothing.
    const KeyBinding* bindingOf(char key, const Question& question) const;

    /// The game's own commands.
    std::vector<KeyBinding> commands() const;
    /// The keys that type that command of the game's.
    std::string keysFor(std::string_view command) const;

    /// What goes in front of a direction to aim. Empty in a game without aiming.
    std::string_view aimText() const;

    /// The game's keys that answer that question, one for each thing.
    std::vector<HelpRow> answersTo(const Question& question) const;
    /// Those, and the game's commands.
    std::vector<HelpRow> rowsAt(const Question& question) const;

    /// Every key there is.
    std::vector<HelpRow> allRows() const;
    /// Every key that answers that question, and the keys of those commands, with their meanings.
    std::vector<HelpRow> allRowsAt(const Question& question,
                                   const std::vector<HelpRow>& commands) const;

private:
    /// The game's own, and then the shared ones.
    std::vector<KeyBinding> allBindings() const;
    /// The steps and those bindings, with all their keys. The last must be the one that quits.
    std::vector<HelpRow> rowsOf(const std::vector<KeyBinding>& bindings) const;
    /// The keys that do it. Where there are steps to take, a direction's letter is not among them.
    std::string keysFor(const KeyBinding& binding, bool withSteps) const;
    std::string stepKeys() const;

    Keyset m_keyset;
    std::span<const KeyBinding> m_bindings;
};

/// Such as "Space" or "q".
std::string nameOfKey(char key);

} // namespace wilds
