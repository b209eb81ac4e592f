#include "play/ending.hpp"

#include "cli/commandLine.hpp"
#include "core/text.hpp"
#include "platform/process.hpp"
#include "play/review.hpp"

namespace wilds {
namespace {

/// The advisor's result on the same deal.
std::string parFor(const PlayedGame& game) {
    const std::unique_ptr<Advisor> advisor = game.entry->makeAdvisor();
    const auto script = [&](std::size_t, const Question& question, const View& view) {
        if (exceedsTurnLimit(view.turn(), question)) {
            return std::optional<Answer>();
        }
        return std::optional(advisor->answer(question, view));
    };
    const std::optional<Outcome> par =
        playBack(*game.entry, game.entry->withoutAids(game.deal), script);
    return "Par: the advisor " + (par ? game.entry->resultOf(*par) : "did not finish") + '.';
}

/// The accuracy, and the chance of winning from start to end, which gives nothing of the deal away.
std::string portraitOf(const PlayedGame& game, Look look) {
    constexpr std::size_t length = 10;
    if (game.entry->makeAdvisor == nullptr || game.history.size() == 0) {
        return "";
    }
    Analysis analysis(game);
    analysis.advance();
    std::string text = "accuracy " + std::to_string(analysis.accuracy()) + "% ";
    for (std::size_t bar = 0; bar < length; ++bar) {
        text +=
            barOf(analysis.moments()[bar * game.history.size() / (length - 1)].chance.value, look);
    }
    return text;
}

std::string lineToShare(const PlayedGame& game, Look look) {
    const std::string portrait = portraitOf(game, look);
    return "Wilds daily " + game.deal.find("daily")->value + ", " +
           game.entry->variantOf(game.deal) + ": " + game.entry->resultOf(*game.outcome) +
           game.credit.caveats() + (portrait.empty() ? "" : ", " + portrait);
}

std::vector<std::string> aboutDaily(const PlayedGame& game, Look look) {
    if (game.deal.find("daily") == nullptr || game.entry->makeAdvisor == nullptr) {
        return {};
    }
    return {capitalized(portraitOf(game, look)), parFor(game),
            "The next daily is in " + untilTomorrow() + '.'};
}

} // namespace

Sequel showCard(Display& display, const Match& match) {
    const PlayedGame& game = match.game();
    // None of these keys moves, shoots, stands or answers in any game and keyset.
    Card card{aboutDaily(game, display.look()), {{"v*", "review", "review the game"}}};
    if (match.isLost() && match.undoObstacle().empty() && game.deal.find("bot") == nullptr) {
        card.choices.push_back({"z-", "undo", "undo the last turn"});
    }
    const bool daily = game.deal.find("daily") != nullptr;
    card.choices.insert(card.choices.end(),
                        {{"t=", "again", "this deal again, as practice"},
                         {"g/", "new", "a new game"},
                         {"q", "quit", daily ? "leave, with a line to share" : "leave"}});
    std::string_view choice = display.terminal().showCard(card);
    for (; choice == "review"; choice = display.terminal().showCard(card)) {
        if (const auto answers = view(display.screen(), game, Opening::atWorstMistake)) {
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

Parting partingFor(Match& match, const Request& request, Look look, std::string farewell) {
    const PlayedGame& game = match.game();
    Parting parting;
    parting.farewell = std::move(farewell);
    if (const std::optional<PlayedGame>& daily = match.finishedDaily(); daily && !request.json) {
        parting.share = lineToShare(*daily, look);
    }
    const std::string folder = platform::onTerminal() ? folderOfPrograms(request) : "";
    if (game.entry != nullptr) {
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
    if (file) {
        const bool isLatest = isInStateFolder(*file);
        const std::optional<std::string> word = shellWordFor(platform::textOf(*file));
        const std::string which = isLatest ? "" : ' ' + word.value_or("");
        if (!isLatest && !word) {
            parting.tips.emplace_back("Your game is saved.");
        } else if (game.outcome) {
            parting.tips.push_back("To see where it was decided: " + folder + "wilds review" +
                                   which);
        } else if (game.deal.find("bot") == nullptr) {
            parting.tips.push_back(
                "Your game is saved. To go on: " + folder +
                (isLatest ? game.deal.game + " --resume" : "wilds resume" + which));
        }
    }
    return parting;
}

} // namespace wilds
