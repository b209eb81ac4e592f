#include "play/gate.hpp"

namespace wilds {
namespace {

bool agrees(Console& console, const std::string& question, const View* view = nullptr) {
    return console.confirm(
               {question, "Your attempt at this daily game would then no longer count."}, view) ==
           yes;
}

/// What is about to be done, as a question.
std::string questionAbout(const PlayedGame& game, bool isBranch) {
    if (game.credit.isBots()) {
        return "Watch a bot play it?";
    }
    if (!game.credit.aids.empty()) {
        return "Play it with" + game.credit.aids + '?';
    }
    return isBranch ? "Play on from there, in a new game?" : "Begin it again, as practice?";
}

} // namespace

bool allowsHelp(const Match& match, const std::string& question, const View* view) {
    const PlayedGame& game = match.game();
    const bool atStake = dailyDayOf(game.deal) && !game.outcome && game.credit.counts();
    return !atStake || !match.context.display.hasPerson || agrees(match.console, question, view);
}

Admission admit(const Match& match, bool isBranch) {
    const PlayedGame& game = match.game();
    const bool isDaily = dailyDayOf(game.deal).has_value();
    const bool byBot = game.credit.isBots();
    if (!match.context.display.hasPerson || !(isDaily || byBot)) {
        return {};
    }
    const Shelf attempts = attemptsAt(match.context.games(), game.deal);
    const Recording* first = attempts.firstAttemptAt(*game.entry, game.deal);
    if (first != nullptr && !isBranch && !byBot && first->awaitsPlayer() &&
        first->credit.aids == game.credit.aids && !isInUse(first->file)) {
        const std::optional<Answer> answer = match.console.confirm(
            {"Go on with it?", "You have begun this daily game, and have not finished it."},
            nullptr);
        if (answer != no) {
            return {false, answer == yes ? first->file : ""};
        }
    }
    const bool spoilsFirst = first != nullptr && first->isAtStake();
    const bool wastesFirst = first == nullptr && isDaily && match.isForShelf() &&
                             !game.credit.counts() &&
                             !attempts.hasGlimpseOf(*game.entry, game.deal);
    if (spoilsFirst || wastesFirst) {
        if (isDaily && !agrees(match.console, questionAbout(game, isBranch))) {
            return {false};
        }
        saveGlimpse(spoilsFirst ? first->deal : game.deal);
    }
    return {};
}

std::optional<Deal> dealAtStake(const SavedGame& game, Games games) {
    const Shelf attempts = attemptsAt(games, game.deal);
    if (const Recording* first = attempts.firstAttemptAt(*game.entry, game.deal)) {
        return first->isAtStake() ? std::optional(first->deal) : std::nullopt;
    }
    const bool atStake =
        !game.outcome && game.credit.counts() && !attempts.hasGlimpseOf(*game.entry, game.deal);
    return atStake ? std::optional(game.deal) : std::nullopt;
}

bool allowsAdvice(const Context& context, const GameEntry& game, const Deal& atStake) {
    const Display& display = context.display;
    // A pipe cannot be asked, and a daily game is worth more than a line of its report.
    if (dailyDayOf(atStake) &&
        !(display.hasPerson && agrees(*display.consoleFor(game), "See the better moves?"))) {
        return false;
    }
    saveGlimpse(atStake);
    return true;
}

} // namespace wilds
