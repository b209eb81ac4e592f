#include "catalog/Option.hpp"

#include "core/lists.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"

namespace wilds {

DealParameter Option::parameterFor(std::string_view text) const {
    if (!read) {
        if (!text.empty()) {
            throw UsageError("--" + name + " takes no value");
        }
        return {name};
    }
    const std::optional<std::string> value = read(text);
    if (!value) {
        throw UsageError("--" + name + " takes " + accepts + ", not " + excerpt(text));
    }
    return {name, *value};
}

Option numberOption(const std::string& name, const std::string& what, Range range,
                    std::optional<std::uint64_t> usual, Option::Effect effect) {
    const std::string span = concat(range.least, " to ", range.most);
    Option option{name, Option::Kind::value, effect, what, "N"};
    option.label = capitalized(what);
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

Option choiceOption(const std::string& name, const std::string& help,
                    std::span<const Choice> choices, Option::Effect effect) {
    std::vector<std::string> words = namesOf(choices);
    Option option{name, Option::Kind::value, effect, help, joined(words, "|")};
    option.choices = words;
    for (const Choice& choice : choices) {
        if (choice.alias != choice.name) {
            words.emplace_back(choice.alias);
        }
    }
    option.accepts = listed(words, "or");
    option.read = [choices](std::string_view text) -> std::optional<std::string> {
        const Question question{.prompt = "", .choices = choices, .accepted = ""};
        const std::optional<Answer> answer = question.match(lowered(trimmed(text)));
        return answer ? std::optional<std::string>(question.nameOf(*answer)) : std::nullopt;
    };
    return option;
}

const Option* findOption(std::span<const Option> options, std::string_view name) {
    return firstWhere(options, [&](const Option& option) { return option.name == name; });
}

void put(std::vector<DealParameter>& parameters, const DealParameter& parameter) {
    std::erase_if(parameters,
                  [&](const DealParameter& other) { return other.name == parameter.name; });
    parameters.push_back(parameter);
}

void putAll(std::vector<DealParameter>& parameters, const std::vector<DealParameter>& more) {
    for (const DealParameter& parameter : more) {
        put(parameters, parameter);
    }
}

int numberIn(const Deal& deal, std::string_view name, int usual) {
    const DealParameter* parameter = deal.find(name);
    return parameter != nullptr ? parseNumber<int>(parameter->value).value() : usual;
}

} // namespace wilds
