#include "play/ending.hpp"

#include "play/review.hpp"

namespace wilds {

Sequel showCard(Display& display, const Match& match) {
    // None of these keys moves, shoots, stands or answers in any game and keyset.
    Card card{{}, {{"v*", "review", "review the game"}}};
    if (match.isLost() && match.undoObstacle().empty() &&
        match.game().deal.find("bot") == nullptr) {
        card.choices.push_back({"z-", "undo", "undo the last turn"});
    }
    card.choices.insert(
        card.choices.end(),
        {{"t=", "again", "this deal again"}, {"g/", "new", "a new game"}, {"q", "quit", "leave"}});
    std::string_view choice = display.terminal().showCard(card);
    for (; choice == "review"; choice = display.terminal().showCard(card)) {
        if (const auto answers = view(display.screen(), match.game(), Opening::atWorstMistake)) {
            return {Sequel::Kind::branch, *answers};
        }
    }
    if (choice == "undo") {
        return {Sequel::Kind::undo};
    }
    if (choice == "again") {
        return {Sequel::Kind::sameDeal};
    }
    return {choice == "new" ? Sequel::Kind::newGame : Sequel::Kind::leave};
}

Deal dealAfter(const PlayedGame& game, Sequel sequel) {
    Deal deal = game.deal;
    if (sequel.kind == Sequel::Kind::newGame) {
        deal.seed = freshSeed();
    }
    return deal;
}

Parting partingFor(const Match& match, const Request& request, std::string farewell) {
    const PlayedGame& game = match.game();
    Parting parting;
    parting.farewell = std::move(farewell);
    if (!match.trouble().empty() && platform::onTerminal()) {
        parting.tips.push_back(match.trouble());
    }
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
            parting.tips.push_back("To see where it was decided: wilds review" + which);
        } else {
            parting.tips.push_back(
                "Your game is saved. To go on: " +
                (shelved ? game.deal.game + " --resume" : "wilds resume" + which));
        }
    }
    return parting;
}

} // namespace wilds
