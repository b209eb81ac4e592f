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
        return "Play it with" + game.credit.spelledAids() + '?';
    }
    return isBranch ? "Play on from there, in a new game?" : "Begin it again, as practice?";
}

/// A daily game whose day has not come has no attempt that counts as that day's.
bool isGuarded(const Deal& deal) {
    const std::optional<Day> day = dailyDayOf(deal);
    return day && timingOf(timestamp(), *day) != Timing::early;
}

} // namespace

bool allowsHelp(const Match& match, const std::string& question, const View* view) {
    const PlayedGame& game = match.game();
    const bool atStake =
        isGuarded(game.deal) && match.isStored() && !game.outcome && game.credit.counts();
    return !atStake || !match.context.request.hasPerson() || agrees(match.console, question, view);
}

Admission admit(const Match& match, bool isBranch) {
    if (!match.context.request.hasPerson()) {
        return {};
    }
    const PlayedGame& game = match.game();
    const std::vector<Recording>& earlier = match.attempts();
    if (!earlier.empty() && !isBranch && !game.credit.isBots() && earlier[0].awaitsPlayer() &&
        earlier[0].credit.aids == game.credit.aids && !isInUse(earlier[0].file)) {
        const std::optional<Answer> answer = match.console.confirm(
            {"Go on with it?", "You have begun this daily game, and have not finished it."},
            nullptr);
        if (answer != no) {
            return {false, answer == yes ? earlier[0].file : ""};
        }
    }
    // The first attempt is this one, unless that is never saved, or else an earlier one.
    const bool forfeits = canStillCount(earlier) && !game.credit.counts() &&
                          (match.isForStateFolder() || !earlier.empty());
    if (forfeits && isGuarded(game.deal) && !agrees(match.console, questionAbout(game, isBranch))) {
        return {false};
    }
    if (forfeits && !match.isForStateFolder()) {
        beginAssisted(earlier[0].deal);
    }
    return {};
}

std::optional<Deal> dealAtStake(const VerifiedGame& game, Games games) {
    std::vector<Recording> attempts = attemptsAt(games, game.deal);
    if (attempts.empty()) {
        attempts.push_back(game.recording);
    }
    return canStillCount(attempts) ? std::optional(attempts[0].deal) : std::nullopt;
}

bool allowsAdvice(const Context& context, const GameEntry& game, const Deal& atStake) {
    // A pipe cannot be asked, and a daily game is worth more than a line of its report.
    if (isGuarded(atStake) &&
        !(context.request.hasPerson() &&
          agrees(*context.display.consoleFor(game), "See the better moves?"))) {
        return false;
    }
    beginAssisted(atStake);
    return true;
}

} // namespace wilds
