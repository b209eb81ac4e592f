#include "play/Gate.hpp"

namespace wilds {
namespace {

bool agrees(Console& console, const std::string& question, const View* view = nullptr) {
    return console.confirm(
               {question, "Your attempt at this daily game would then no longer count."}, view) ==
           yes;
}

/// What is about to be done, as a question.
std::string questionAbout(const PlayedGame& game, bool mayResume) {
    if (!game.credit.bot.empty()) {
        return "Watch a bot play it?";
    }
    if (!game.credit.aids.empty()) {
        return "Play it with" + game.credit.aids + '?';
    }
    return mayResume ? "Begin it again, as practice?" : "Play on from there, in a new game?";
}

} // namespace

bool Gate::allowsHelp(const PlayedGame& game, const std::string& question, const View* view) const {
    const bool atStake = dailyDayOf(game.deal) && !game.outcome && game.credit.counts();
    return !atStake || !m_context->display.hasPerson || agrees(*m_console, question, view);
}

Gate::Admission Gate::admit(const PlayedGame& game, bool isForShelf, bool mayResume) const {
    const bool byBot = !game.credit.bot.empty();
    if (!m_context->display.hasPerson || !(dailyDayOf(game.deal) || byBot)) {
        return {};
    }
    const Shelf attempts = attemptsAt(m_context->games(), game.deal);
    const Recording* first = attempts.firstAttemptAt(*game.entry, game.deal);
    if (first != nullptr && mayResume && first->awaitsPlayer() && !byBot &&
        first->credit.aids == game.credit.aids && !isInUse(first->file)) {
        const std::optional<Answer> answer = m_console->confirm(
            {"Go on with it?", "You have begun this daily game, and have not finished it."},
            nullptr);
        if (answer != no) {
            return {false, answer == yes ? first->file : std::filesystem::path()};
        }
    }
    const bool forfeits = first != nullptr ? first->isAtStake()
                                           : isForShelf && !game.credit.counts() &&
                                                 !attempts.hasGlimpseOf(*game.entry, game.deal);
    if (forfeits && dailyDayOf(game.deal) && !agrees(*m_console, questionAbout(game, mayResume))) {
        return {false};
    }
    if (forfeits && (first != nullptr || dailyDayOf(game.deal))) {
        saveGlimpse(first != nullptr ? first->deal : game.deal);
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
