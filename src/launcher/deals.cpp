#include "launcher/deals.hpp"

#include "launcher/optionTable.hpp"

namespace wilds {

std::string settingOf(const Deal& deal) {
    std::string text = deal.game;
    for (const Option& option : optionTable()) {
        if (const Setting* setting = deal.find(option.name); setting && option.shapesGame) {
            text += " --" + setting->name + (setting->value.empty() ? "" : ' ' + setting->value);
        }
    }
    return text;
}

std::string commandFor(const Deal& deal) {
    return settingOf(deal) + " --seed " + std::to_string(deal.seed);
}

} // namespace wilds
