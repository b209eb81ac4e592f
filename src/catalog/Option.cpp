#include "catalog/Option.hpp"

#include "core/text.hpp"
#include "core/unicode.hpp"

namespace wilds {

Setting Option::settingFor(std::string_view text) const {
    if (!read) {
        if (!text.empty()) {
            throw UsageError("--" + std::string(name) + " takes no value");
        }
        return {std::string(name)};
    }
    const std::optional<std::string> value = read(text);
    if (!value) {
        throw UsageError("--" + std::string(name) + " takes " + accepts + ", not " + excerpt(text));
    }
    return {std::string(name), *value};
}

Option numberOption(std::string_view name, std::string_view what, Range range,
                    std::optional<std::uint64_t> usual, Option::Effect effect) {
    const std::string span = std::to_string(range.least) + " to " + std::to_string(range.most);
    Option option{name, Option::Kind::value, effect, std::string(what), "N"};
    option.accepts = "a whole number from " + span;
    if (usual) {
        option.usual = std::to_string(*usual);
        option.help += ", " + span + " (default " + option.usual + ')';
    }
    option.read = [range](std::string_view text) -> std::optional<std::string> {
        const auto number = parseNumber<std::uint64_t>(trimmed(text == "-0" ? "0" : text));
        if (!number || *number < range.least || *number > range.most) {
            return std::nullopt;
        }
        return std::to_string(*number);
    };
    return option;
}

Option choiceOption(std::string_view name, std::string help, std::span<const Choice> choices,
                    Option::Effect effect) {
    std::vector<std::string> words;
    for (const Choice& choice : choices) {
        words.emplace_back(choice.name);
    }
    Option option{name, Option::Kind::value, effect, std::move(help), joined(words, "|")};
    for (const Choice& choice : choices) {
        if (choice.alias != choice.name) {
            words.emplace_back(choice.alias);
        }
    }
    option.accepts = listed(words, "or");
    option.read = [choices](std::string_view text) -> std::optional<std::string> {
        const Question question{.prompt = "", .choices = choices, .accepted = ""};
        const std::optional<Answer> answer = question.match(lowered(trimmed(text)));
        if (!answer) {
            return std::nullopt;
        }
        return std::string(question.nameOf(*answer));
    };
    return option;
}

const Option* findOption(std::span<const Option> options, std::string_view name) {
    for (const Option& option : options) {
        if (option.name == name) {
            return &option;
        }
    }
    return nullptr;
}

void put(std::vector<Setting>& settings, const Setting& setting) {
    std::erase_if(settings, [&](const Setting& other) { return other.name == setting.name; });
    settings.push_back(setting);
}

int numberIn(const Deal& deal, std::string_view name, int usual) {
    const Setting* setting = deal.find(name);
    return setting != nullptr ? parseNumber<int>(setting->value).value() : usual;
}

} // namespace wilds
