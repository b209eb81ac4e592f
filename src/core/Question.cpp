#include "core/Question.hpp"

#include "core/lists.hpp"
#include "core/text.hpp"

namespace wilds {
namespace {

bool spells(std::string_view text, std::string_view alias) {
    if (alias.find(' ') == std::string_view::npos) {
        return text == alias;
    }
    while (!alias.empty()) {
        const std::string_view typed = takeWord(text);
        const std::string_view word = takeWord(alias);
        if (typed != word && typed != word.substr(0, 1)) {
            return false;
        }
    }
    return text.empty();
}

} // namespace

std::vector<std::string> namesOf(std::span<const Choice> choices) {
    return mapped(choices, [](const Choice& choice) { return std::string(choice.name); });
}

std::optional<Answer> Question::match(std::string_view text) const {
    for (std::size_t i = 0; i < choices.size(); ++i) {
        if (text == choices[i].name) {
            return static_cast<Answer>(i);
        }
    }
    for (std::size_t i = 0; i < choices.size(); ++i) {
        if (spells(text, choices[i].alias)) {
            return static_cast<Answer>(i);
        }
    }
    return std::nullopt;
}

} // namespace wilds
