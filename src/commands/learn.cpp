#include "catalog/puzzleOrder.hpp"
#include "commands/commands.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "play/lessons.hpp"

#include <utility>

namespace wilds {
namespace {

/// The one that the request names, or else the first that has any.
const GameEntry& gameToLearn(const Context& context) {
    const std::optional<std::string>& name = context.request.operand;
    std::vector<std::string> names;
    for (const GameEntry& game : context.games()) {
        if (!game.lessons.empty()) {
            if (!name || game.name == lowered(*name)) {
                return game;
            }
            names.emplace_back(game.name);
        }
    }
    throw UsageError("there are no lessons for " + excerpt(name.value_or("")) + "; try " +
                     listed(names, "or"));
}

} // namespace

void runLearn(const Context& context) {
    const GameEntry* game = &gameToLearn(context);
    while (game != nullptr && teach(context.display, *game)) {
        const GameEntry& learned = *std::exchange(game, nullptr);
        const Preset& gentle = learned.gentle;
        Menu menu{"You are ready to play"};
        menu.addNumbered(
            {gentle.name, gentle.title, gentle.summary, playing(context, learned, gentle)});
        if (hasPuzzles(context.games())) {
            menu.addNumbered({"puzzles", "Puzzles",
                              "more positions like these: five a day, and no end",
                              [&] { offerPuzzles(context, today()); }});
        }
        for (const GameEntry& other : context.games()) {
            if (&other != &learned && !other.lessons.empty()) {
                menu.addNumbered({other.name, other.title,
                                  counted(std::ssize(other.lessons), "lesson"),
                                  [&] { game = &other; }});
            }
        }
        offer(menu, context.display);
    }
}

} // namespace wilds
