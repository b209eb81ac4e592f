#include "play/ending.hpp"

#include "cli/shell.hpp"
#include "core/lists.hpp"
#include "play/results.hpp"
#include "terminal/Card.hpp"

namespace wilds {
namespace {

/// By the calendar that chose the day: UTC for --daily, and otherwise the player's own.
std::string nextDailyAfter(Day day, const Request& request) {
    const Calendar calendar = request.day ? Calendar::utc : Calendar::local;
    if (day < today(calendar)) {
        return "A newer daily is out.";
    }
    return "The next daily is in " + untilTomorrow(calendar) + '.';
}

std::string tipAbout(const PlayedGame& game, const std::filesystem::path& file,
                     const std::string& folder) {
    const bool isLatest = isInStateFolder(file);
    const std::optional<std::string> word = shellWordFor(platform::textOf(file));
    if (!isLatest && !word) {
        return "Your game is saved.";
    }
    const std::string which = isLatest ? "" : ' ' + *word;
    if (game.outcome) {
        return "To see where it was decided: " + folder + "wilds review" + which;
    }
    return "Your game is saved. To go on: " + folder +
           (isLatest ? game.deal.game + " --resume" : "wilds resume" + which);
}

} // namespace

NextStep showCard(const Context& context, Scene lastBoard, Match& match) {
    const Display& display = context.display;
    const std::optional<Day> day = match.game().deal.day;
    lastBoard.aside = endingOf(*lastBoard.frame);
    append(lastBoard.aside, remarksOn(match.analysis(), context.request));
    if (match.beforeUndo() && match.beforeUndo()->credit.counts()) {
        lastBoard.aside.push_back({"What counts is the loss before your undo."});
    }
    if (day) {
        lastBoard.aside.push_back({nextDailyAfter(*day, context.request)});
    }

    std::vector<NextStep> steps;
    std::vector<KeyBinding> choices;
    const auto offer = [&](NextStep step, const KeyBinding& choice) {
        steps.push_back(step);
        choices.push_back(choice);
    };
    // None of these keys moves, shoots, stands or answers in any game and keyset.
    offer(NextStep::review, {"v*", "review", "review the game"});
    if (match.canUndoLoss()) {
        offer(NextStep::undo, {"z-", "undo", "undo the last turn"});
    }
    offer(NextStep::sameDeal, {"t=", "again", "this deal again, as practice"});
    offer(NextStep::newGame, {"g/", "new", "a new game"});
    offer(NextStep::leave, {"q", "quit", day ? "leave, with a line to share" : "leave"});

    Card card(std::move(lastBoard), choices, display.mode);
    return display.run(card) == Flow::done ? steps[card.chosen()] : NextStep::leave;
}

Parting partingFor(Match& match, const Request& request) {
    const PlayedGame& game = match.game();
    Parting parting;
    const std::string folder = request.hasPerson() ? folderOfPrograms(request) : "";
    if (!game.deal.game.empty()) { // the player may have left before anything was dealt
        parting.command = folder + commandToDeal(request, *game.entry, game.deal);
    }
    if (!request.hasPerson()) {
        return parting;
    }
    const std::optional<std::filesystem::path> file = match.leave();
    parting.trouble = match.trouble();
    if (!parting.trouble.empty()) {
        parting.tips.push_back(parting.trouble);
    }
    if (file && (game.outcome || game.credit.kind() != Credit::Kind::bots)) {
        parting.tips.push_back(tipAbout(game, *file, folder));
    }
    return parting;
}

} // namespace wilds
