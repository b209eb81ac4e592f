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
    m_overlong = false;
    for (DealParameter& parameter : m_game.deal.parameters) {
        parameter.isLabel = entry.effectOf(parameter) == Option::Effect::label;
    }
    const bool isDaily = m_day && deal.seed == dailySeed(*m_day);
    m_game.deal.day = isDaily ? m_day : std::nullopt;
    m_game.deal.bot = m_bot;
    const bool justPlayed = std::exchange(m_knownSeed, deal.seed) == deal.seed;
    // Only these games wait for the saved ones to be read, since the gate may ask about them.
    const bool isGated = dailyDayOf(m_game.deal) || (!m_bot.empty() && context.request.hasPerson());
    m_attempts = isGated ? attemptsAt(context.games(), m_game.deal) : std::vector<Recording>();
    m_game.deal.practice = justPlayed || creditAmong(m_attempts, {}).practice;
    m_game.credit = entry.creditOf(m_game.deal);
    m_recorder.begin(m_game.deal, m_game.credit);
    // A bot's game is saved on request, or if it gives a daily game away.
    if (!m_bot.empty() && !isDaily && !context.request.save.value_or(false) &&
        !context.request.record) {
        m_recorder.skip();
    }
}

void Match::announce(bool isBranch) {
    lower({.assisted = isBranch});
    if (isBranch) {
        console.notify("This is a new game from that turn. It counts as assisted.");
    }
}

void Match::adopt(VerifiedGame game, WriteAccess access) {
    expectAgain(game.deal);
    m_recorder.adopt(game.recording, std::move(access));
    m_game = {game.entry, game.deal, std::move(game.history), game.credit, {}, game.begun};
    m_beforeUndo = std::move(game.beforeUndo);
    compareAttempts();
}

void Match::markAssisted() {
    if (isStored() && !m_recorder.active() && m_game.credit.counts()) {
        beginAssisted(m_game.deal); // its own file will not say so
    }
    lower({.assisted = true});
}

void Match::lower(const Credit& credit) {
    m_game.credit.merge(credit);
    m_recorder.mark(m_game.credit);
}

void Match::compareAttempts() {
    // A bot's game has no credit to lose, and a game with no file is compared once it has one.
    if (m_game.credit.isBots() || (m_recorder.file().empty() && !dailyDayOf(m_game.deal))) {
        return;
    }
    m_attempts = attemptsAt(context.games(), m_game.deal, m_recorder.file());
    lower(creditAmong(m_attempts, m_recorder.file()));
}

void Match::accept(const Question& question, const View& view, Answer answer) {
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
                              context.display.look,
                              m_recorder.active() ? Storage::saved : Storage::notSaved);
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
    return context.request.hasPerson() && m_game.isLost() && undoObstacle(true).empty() &&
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
