#include "launcher/deals.hpp"

#include "core/text.hpp"
#include "core/unicode.hpp"
#include "launcher/flags.hpp"
#include "launcher/games.hpp"

namespace wilds {
namespace {

enum class Detail : std::uint8_t { unusual, all };

std::string spelt(const Deal& deal, Detail detail) {
    std::string text = deal.game;
    for (const Option& option : optionTable()) {
        const Setting* setting = option.kept == Kept::asShape ? deal.find(option.name) : nullptr;
        if (setting != nullptr &&
            (detail == Detail::all || option.usual.empty() || setting->value != option.usual)) {
            text.append(" --").append(setting->name).append(setting->value.empty() ? "" : " ");
            text += lowered(setting->value);
        }
    }
    return text;
}

void applySetting(const Setting& setting, Options& options) {
    for (const Option& option : optionTable()) {
        if (option.name == setting.name && option.kept != Kept::never &&
            option.isFor(options.game)) {
            Flag{&option, setting.value}.applyTo(options);
            return;
        }
    }
    throw UsageError("the option " + excerpt(setting.name) +
                     " is unknown; it may need a newer Wilds");
}

} // namespace

Options optionsFor(const Summary& summary, Options base) {
    const Deal& deal = summary.deal;
    std::size_t line = summary.gameLine;
    try {
        base.game = findGame(deal.game);
        if (base.game == nullptr) {
            throw UsageError("the game " + excerpt(deal.game) + " is unknown");
        }
        static_cast<DealOptions&>(base) = {};
        // Whatever the file says, a forest must not start by asking for its level.
        base.forest.levelQuestion = dogforest::LevelQuestion::never;
        for (std::size_t i = 0; i < deal.settings.size(); ++i) {
            line = i < summary.settingLines.size() ? summary.settingLines[i] : line;
            applySetting(deal.settings[i], base);
        }
        base.seed = deal.seed;
        base.game->check(base);
    } catch (const UsageError& error) {
        throw RecordingError(line, error.what());
    }
    return base;
}

std::string settingOf(const Deal& deal) {
    return spelt(deal, Detail::unusual);
}

std::string commandFor(const Deal& deal) {
    return spelt(deal, Detail::all) + " --seed " + std::to_string(deal.seed);
}

std::string resultOf(const Deal& deal, const Outcome& outcome) {
    std::string text = (outcome.won ? "won in " : "lost in ") + counted(outcome.turns, "turn");
    if (outcome.left > 0) {
        text += " with " + findGame(deal.game)->remainder(outcome.left) + " left";
    }
    return text;
}

} // namespace wilds
