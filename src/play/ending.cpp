#include "platform/Terminal.hpp"
#include "play/Match.hpp"

namespace wilds {

Parting partingFor(const Match& match, const Request& request) {
    const PlayedGame& game = match.game();
    Parting parting;
    if (game.entry != nullptr) {
        parting.command = game.entry->commandFor(game.deal);
    }
    if (const std::optional<PlayedGame>& daily = match.finishedDaily()) {
        parting.share = "Wilds daily " + daily->deal.find("daily")->value + ", " +
                        daily->entry->variantOf(daily->deal) + ": " +
                        daily->entry->resultOf(*daily->outcome) +
                        (daily->assisted ? ", assisted" : "");
    }
    if (const auto file = match.file(); file && platform::onTerminal()) {
        const bool shelved = !request.operand && !request.record;
        const std::string which = shelved ? "" : ' ' + nameOf(*file);
        if (game.outcome) {
            parting.tips.push_back("To see where it was decided:\nwilds review" + which);
        } else {
            parting.tips.push_back(
                "Your game is saved. To go on:\n" +
                (shelved ? game.deal.game + " --resume" : "wilds resume" + which));
        }
    }
    return parting;
}

} // namespace wilds
