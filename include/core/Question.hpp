#pragma once

#include "core/Grid.hpp"

#include <span>
#include <string>
#include <vector>

namespace wilds {

/// The place of a choice in its question.
enum class Answer : std::uint8_t {};

/// For an enum that lists its values in the order of a question's choices.
template <typename Enum>
constexpr Answer answerFor(Enum value) {
    return static_cast<Answer>(value);
}

struct Choice {
    std::string_view name;
    /// Another spelling. If it has several words, each may be cut to its first letter.
    std::string_view alias;
};

std::vector<std::string> namesOf(std::span<const Choice> choices);

struct Question {
    enum class Style : std::uint8_t {
        line, ///< the answer is a whole line, typed after the prompt; a wrong one beeps
        word, ///< the answer is the next word, typed under the prompt
        run   ///< as `word`, and a run of one-letter answers answers the question that many times
    };

    enum class Stage : std::uint8_t { opensTurn, withinTurn, betweenGames };

    std::string_view prompt;
    std::span<const Choice> choices;
    std::string_view accepted; ///< one sentence, for whoever typed something else
    Style style = Style::word;
    Stage stage = Stage::opensTurn;
    std::optional<Answer> ifEmpty = std::nullopt;   ///< without it, empty lines are skipped
    std::optional<Answer> otherwise = std::nullopt; ///< without it, other text is refused

    /// The choice that lower-case `text` spells.
    std::optional<Answer> match(std::string_view text) const;

    std::string_view nameOf(Answer answer) const { return choices[indexOf(answer)].name; }

    /// The longer of its two spellings.
    std::string_view inWords(Answer answer) const {
        const Choice& choice = choices[indexOf(answer)];
        return choice.alias.size() > choice.name.size() ? choice.alias : choice.name;
    }
};

inline constexpr std::array<Choice, 2> yesOrNo{{{"yes", "y"}, {"no", "n"}}};
inline constexpr Answer yes{0};
inline constexpr Answer no{1};

/// What came back when a question was put.
struct Reply {
    enum class Kind : std::uint8_t { answer, quit, help, hint, undo, refused, tooLong, hunt, look };

    Kind kind = Kind::quit;
    Answer answer{};
};

constexpr Reply replyWith(Answer answer) {
    return {Reply::Kind::answer, answer};
}

} // namespace wilds
