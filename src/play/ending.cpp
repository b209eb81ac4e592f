#include "play/ending.hpp"

#include "cli/shell.hpp"
#include "core/Referee.hpp"
#include "core/text.hpp"
#include "terminal/Card.hpp"

namespace wilds {
namespace {

/// The advisor's result on the same deal.
std::string parFor(const PlayedGame& game) {
    const std::unique_ptr<Advisor> advisor = game.entry->makeAdvisor();
    const Deal deal = game.entry->withoutAids(game.deal);
    const BotResult par = Referee(*advisor).play([&] { game.entry->play(deal); }, deal.seed);
    return "Par: the advisor " +
           (par.outcome ? game.entry->resultOf(*par.outcome) : "did not finish") + '.';
}

/// The accuracy, and the chance of winning from start to end, which gives nothing of the deal away.
std::string accuracyAndGraph(Analysis& analysis, Look look) {
    constexpr std::size_t length = 10;
    const std::size_t answers = analysis.game().history.size();
    if (!analysis.hasAdvisor() || answers == 0) {
        return "";
    }
    analysis.advance();
    std::string text = "accuracy " + std::to_string(analysis.accuracy()) + "% ";
    for (std::size_t bar = 0; bar < length; ++bar) {
        text += barOf(analysis.moments()[bar * answers / (length - 1)].chance.value, look);
    }
    return text;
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

NextStep showCard(const Display& display, Scene lastBoard, Match& match) {
    const PlayedGame& game = match.game();
    const bool daily = game.deal.find("daily") != nullptr;
    lastBoard.aside = accountOf(*lastBoard.frame);
    if (!game.credit.counts()) {
        lastBoard.aside.push_back({"It does not count: " + game.credit.caveats().substr(2) + '.'});
    }
    if (daily && match.analysis().hasAdvisor()) {
        lastBoard.aside.insert(lastBoard.aside.end(),
                               {{capitalized(accuracyAndGraph(match.analysis(), display.look))},
                                {parFor(game)},
                                {"The next daily is in " + untilTomorrow() + '.'}});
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
    offer(NextStep::leave, {"q", "quit", daily ? "leave, with a line to share" : "leave"});

    Card card(std::move(lastBoard), choices, display.mode);
    return display.run(card) == Flow::done ? steps[card.chosen()] : NextStep::leave;
}

std::string lineToShare(Analysis& analysis, Look look) {
    const PlayedGame& game = analysis.game();
    const std::string accuracy = accuracyAndGraph(analysis, look);
    return "Wilds daily " + game.deal.find("daily")->value + ", " +
           game.entry->variantOf(game.deal) + ": " + game.entry->resultOf(*game.outcome) +
           game.credit.caveats() + (accuracy.empty() ? "" : ", " + accuracy);
}

Parting partingFor(Match& match, const Request& request) {
    const PlayedGame& game = match.game();
    Parting parting;
    const std::string folder = platform::onTerminal() ? folderOfPrograms(request) : "";
    if (!game.deal.game.empty()) { // the player may have left before anything was dealt
        parting.command = folder + commandToDeal(request, *game.entry, game.deal);
    }
    if (!platform::onTerminal()) {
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
