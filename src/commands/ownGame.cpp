// The form for a game of one's own.

#include "commands/commands.hpp"
#include "core/text.hpp"

namespace wilds {

void designGame(const Context& context, const GameEntry& game) {
    Deal deal = context.request.dealOf(game);
    Menu menu{"Your " + game.place};
    for (bool staying = true; staying;) {
        menu.items.clear();
        for (const Option& option : game.options) {
            if (option.effect != Option::Effect::shape || option.usual.empty()) {
                continue;
            }
            const int number = numberIn(deal, option.name, std::stoi(option.usual));
            const auto change = [&, number] {
                const auto value = menu.step != 0 ? option.read(std::to_string(number + menu.step))
                                                  : askForValue(menu, option, context.display);
                if (value) {
                    put(deal.parameters, {option.name, *value});
                }
            };
            menu.items.push_back({option.name, option.label, std::to_string(number), change});
            menu.items.back().adjustable = true;
        }
        const auto play = [&] {
            playGame(context, game, deal);
            staying = false;
        };
        menu.items.insert(menu.items.end(), {{}, {"play", "Play", game.titleOf(deal), play}});
        try {
            staying = offer(menu, context.display) && staying;
        } catch (const UsageError& error) {
            menu.notice = capitalized(error.cause) + '.';
        }
    }
}

} // namespace wilds
