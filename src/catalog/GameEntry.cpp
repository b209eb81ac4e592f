#include "catalog/GameEntry.hpp"

#include "core/lists.hpp"
#include "core/text.hpp"

namespace wilds {
namespace {

enum class Detail : std::uint8_t { unusual, all };

/// The deal's settings that have that effect, as on a command line.
std::string spelt(const GameEntry& game, const Deal& deal, Option::Effect effect, Detail detail) {
    std::string text;
    for (const Option& option : game.options) {
        const Setting* setting = deal.find(option.name);
        if (setting == nullptr || option.effect != effect) {
            continue;
        }
        if (setting->value.empty()) {
            text += " --" + setting->name;
        } else if (detail == Detail::all || setting->value != option.usual) {
            text += " --" + setting->name + ' ' + setting->value;
        }
    }
    return text;
}

} // namespace

Option::Effect GameEntry::effectOf(const Setting& setting) const {
    const Option* option = findOption(options, setting.name);
    return option != nullptr ? option->effect : Option::Effect::none;
}

std::string GameEntry::variantOf(const Deal& deal) const {
    return deal.game + spelt(*this, deal, Option::Effect::shape, Detail::unusual);
}

Deal GameEntry::withoutAids(Deal deal) const {
    std::erase_if(deal.settings,
                  [&](const Setting& setting) { return effectOf(setting) == Option::Effect::aid; });
    return deal;
}

bool GameEntry::isHomeDaily(const Deal& deal) const {
    return daily && deal.find("daily") != nullptr &&
           variantOf(deal) == variantOf({deal.game, daily->settings});
}

std::string GameEntry::titleOf(const Deal& deal) const {
    if (isHomeDaily(deal)) {
        return daily->title;
    }
    return describeDeal != nullptr ? describeDeal(deal) : variantOf(deal);
}

std::string GameEntry::aidsOf(const Deal& deal) const {
    return spelt(*this, deal, Option::Effect::aid, Detail::unusual);
}

std::string GameEntry::commandFor(const Deal& deal) const {
    return concat(deal.game, spelt(*this, deal, Option::Effect::shape, Detail::all), " --seed ",
                  deal.seed);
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
