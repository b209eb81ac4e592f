#include "play/Match.hpp"

#include "play/results.hpp"

#include <utility>

namespace wilds {
namespace {

Destination destinationFor(const Request& request) {
    if (request.record) {
        return {Destination::Kind::file, platform::pathFrom(*request.record)};
    }
    return {request.savesGames() ? Destination::Kind::stateFolder : Destination::Kind::nowhere};
}

} // namespace

Match::Match(const Context& surroundings, const GameEntry& game, Console& playedAt)
    : context(surroundings), entry(game), console(playedAt),
      m_recorder(destinationFor(context.request),
                 [this](const std::string& line) {
                     m_trouble = line;
                     console.warn(line);
                 }),
      m_game{&entry} {
    setBot("");
}

void Match::setBot(const std::string& name) {
    m_bot = context.request.json ? customBot : name;
}

void Match::expectAgain(const Deal& deal) {
    expect(deal);
    m_knownSeed = deal.seed;
}

void Match::begin(const Deal& deal) {
    m_game = {&entry, deal};
    m_game.begun = timestamp();
    m_beforeUndo.reset();
    m_resumed = false;
    m_overlong = false;
    for (Parameter& parameter : m_game.deal.parameters) {
        parameter.isLabel = entry.effectOf(parameter) == Option::Effect::label;
    }
    const bool isDaily = m_day && deal.seed == dailySeed(*m_day);
    m_game.deal.day = isDaily ? m_day : std::nullopt;
    m_game.deal.bot = m_bot;
    const bool justPlayed = std::exchange(m_knownSeed, deal.seed) == deal.seed;
    m_game.deal.practice =
        justPlayed || (isDaily && creditAmongAttempts(context.games(), m_game.deal, {}).practice);
    m_game.credit = entry.creditOf(m_game.deal);
    m_recorder.begin(m_game.deal, m_game.credit);
    // A bot's game is saved on request, or if it gives a daily game away.
    if (!m_bot.empty() && !isDaily && !context.request.save.value_or(false) &&
        !context.request.record) {
        m_recorder.skip();
    }
}

void Match::announce(bool isBranch) {
    if (m_game.credit.counts()) {
        compareAttempts();
    }
    lower({.assisted = isBranch});
    if (isBranch) {
        console.notify("This is a new game from that turn. It counts as assisted.");
    }
    if (m_game.deal.day && entry.daily && !entry.isHomeDaily(m_game.deal) &&
        context.display.hasPerson) {
        console.notify("The home screen's daily is another game: " +
                       entry.variantOf({entry.name, *entry.daily}) + " --daily");
    }
}

void Match::adopt(SavedGame game, WriteAccess access) {
    expectAgain(game.deal);
    m_recorder.adopt(game.recording, std::move(access));
    m_game = {game.entry, game.deal, std::move(game.history), game.credit, {}, game.begun};
    m_beforeUndo = std::move(game.beforeUndo);
    m_resumed = true;
    compareAttempts();
}

void Match::markAssisted() {
    if (m_resumed && !m_recorder.active() && m_game.credit.counts()) {
        saveGlimpse(m_game.deal); // its own file will not say so
    }
    lower({.assisted = true});
}

void Match::lower(const Credit& credit) {
    m_game.credit.merge(credit);
    m_recorder.mark(m_game.credit);
}

/// Another terminal may have played this deal at any time. A bot's game has no credit to lose.
void Match::compareAttempts() {
    const bool matters = !m_recorder.file().empty() || dailyDayOf(m_game.deal);
    if (matters && !m_game.credit.isBots()) {
        lower(creditAmongAttempts(context.games(), m_game.deal, m_recorder.file()));
    }
}

void Match::accept(const Question& question, const View& view, Answer answer) {
    if (m_game.history.size() == 0 && m_recorder.file().empty()) {
        compareAttempts();
    }
    lower({.bot = m_bot});
    if (m_recorder.active()) {
        m_recorder.answer(question.nameOf(answer), stateCheckOf(view));
    }
    m_overlong = m_game.history.size() == mostAnswers;
    if (!m_overlong) {
        m_game.history.add(question, answer);
    }
}

void Match::finish(const Outcome& outcome) {
    compareAttempts();
    m_recorder.finish(outcome);
    m_game.outcome = outcome;
    m_analysis.reset();
    if (isToShare()) {
        std::optional<Analysis> undone;
        m_share = lineToShare(m_beforeUndo ? undone.emplace(*m_beforeUndo) : analysis(),
                              context.display.look);
        m_sharesFirstAttempt = !m_game.credit.practice;
    }
}

/// Practice does not take the place of the attempt that counts.
bool Match::isToShare() const {
    return m_game.deal.day && !context.request.json &&
           !(m_sharesFirstAttempt && m_game.credit.practice);
}

std::string Match::undoObstacle(bool atBoard) const {
    if (m_overlong) {
        return "This game is too long to undo: " + answerLimitText() + '.';
    }
    return m_game.history.size() > 0 && (atBoard || offersUndo())
               ? ""
               : "There is no turn to undo here.";
}

/// A pipe gets the assignments' own dialogue, which has no room for the offer.
bool Match::offersUndo() const {
    return context.display.hasPerson && m_game.isLost() && undoObstacle(true).empty() &&
           !m_game.credit.isBots();
}

void Match::undo() {
    if (m_game.outcome && m_game.credit.isUnhelped()) {
        m_beforeUndo = m_game;
    }
    if (isToShare() && !m_beforeUndo) {
        m_share.clear();
    }
    m_recorder.undo(m_game.history.dropTurn());
    m_game.outcome.reset();
    markAssisted();
}

} // namespace wilds
