#include "core/PlainConsole.hpp"
#include "core/layout.hpp"
#include "launcher/commands.hpp"
#include "launcher/games.hpp"

#include <iostream>

namespace wilds {

ExitStatus runMenu(const Options& options) {
    constexpr std::string_view numbers = "123456789";
    PlainConsole console({std::cin, std::cout, std::cerr}, Commands::unknown);
    std::vector<Choice> choices;
    std::vector<Options> meanings;
    for (const GameEntry* game : games) {
        for (const Preset& preset : game->presets) {
            choices.push_back({numbers.substr(choices.size(), 1), preset.name});
            meanings.push_back(options);
            meanings.back().game = game;
            if (preset.apply != nullptr) {
                preset.apply(meanings.back());
            }
            std::cout << choices.back().name << "  " << padded(preset.name, 11) << preset.summary
                      << '\n';
        }
    }
    const Reply reply = console.ask({.prompt = "Which game (a number, a name or q)? ",
                                     .choices = choices,
                                     .accepted = "Type a number or a name from the list, or q.",
                                     .style = Question::Style::line},
                                    nullptr);
    if (reply.kind != Reply::Kind::answer) {
        return ExitStatus::success;
    }
    const Options& chosen = meanings[indexOf(reply.answer)];
    chosen.game->check(chosen);
    return runPlay(chosen);
}

} // namespace wilds
