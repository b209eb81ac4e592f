#include "catalog/GameEntry.hpp"

#include "core/lists.hpp"
#include "core/text.hpp"

namespace wilds {
namespace {

enum class Detail : std::uint8_t { unusual, all };

/// The parameters that shape the deal, as on a command line.
std::string spelt(const GameEntry& game, const Deal& deal, Detail detail) {
    std::string text;
    for (const Option& option : game.options) {
        const DealParameter* parameter = deal.find(option.name);
        if (parameter == nullptr || option.effect != Option::Effect::shape) {
            continue;
        }
        if (parameter->value.empty()) {
            text += " --" + parameter->name;
        } else if (detail == Detail::all || parameter->value != option.usual) {
            text += " --" + parameter->name + ' ' + parameter->value;
        }
    }
    return text;
}

} // namespace

Option::Effect GameEntry::effectOf(const DealParameter& parameter) const {
    const Option* option = findOption(options, parameter.name);
    return option != nullptr ? option->effect : Option::Effect::none;
}

std::string GameEntry::variantOf(const Deal& deal) const {
    return deal.game + spelt(*this, deal, Detail::unusual);
}

Deal GameEntry::withoutAids(Deal deal) const {
    std::erase_if(deal.parameters, [&](const DealParameter& parameter) {
        return effectOf(parameter) == Option::Effect::aid;
    });
    return deal;
}

bool GameEntry::isHomeDaily(const Deal& deal) const {
    return daily && deal.day && variantOf(deal) == variantOf({deal.game, *daily});
}

std::string GameEntry::titleOf(const Deal& deal) const {
    if (isHomeDaily(deal)) {
        return "Daily " + place;
    }
    return describeDeal != nullptr ? describeDeal(deal) : variantOf(deal);
}

Credit GameEntry::creditOf(const Deal& deal) const {
    Credit credit{.practice = deal.practice, .bot = deal.bot};
    for (const Option& option : options) {
        if (option.effect == Option::Effect::aid && deal.find(option.name) != nullptr) {
            credit.aids.push_back(option.name);
        }
    }
    return credit;
}

std::string GameEntry::commandFor(const Deal& deal) const {
    return concat(deal.game, spelt(*this, deal, Detail::all), " --seed ", deal.seed);
}

std::string GameEntry::dailyCommandFor(const Deal& deal) const {
    return concat(name, isHomeDaily(deal) ? "" : spelt(*this, deal, Detail::all), " --daily");
}

std::string GameEntry::resultOf(const Outcome& outcome) const {
    return resultInBrief(outcome) +
           (outcome.left > 0 ? " with " + remainder(outcome.left) + " left" : "");
}

std::string resultInBrief(const Outcome& outcome) {
    return (outcome.won ? "won in " : "lost in ") + counted(outcome.turns, "turn");
}

const GameEntry* findGame(Games games, std::string_view name) {
    return firstWhere(games, [&](const GameEntry& game) { return game.name == name; });
}

std::vector<std::string> namesOf(Games games) {
    return mapped(games, &GameEntry::name);
}

BotKind bestBotOf(const GameEntry& game) {
    if (game.makeAdvisor != nullptr) {
        return BotKind::best;
    }
    return game.makeCarefulBot != nullptr ? BotKind::careful : BotKind::random;
}

std::unique_ptr<Bot> makeBot(const GameEntry& game, BotKind kind) {
    if (kind == BotKind::random) {
        return std::make_unique<RandomBot>();
    }
    if (kind == BotKind::careful && game.makeCarefulBot != nullptr) {
        return game.makeCarefulBot();
    }
    if (kind == BotKind::best && game.makeAdvisor != nullptr) {
        return game.makeAdvisor();
    }
    throw UsageError(game.name + " has no " + nameOf(kind) + " bot");
}

} // namespace wilds
