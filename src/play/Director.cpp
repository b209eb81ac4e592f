// What happens before and after a game. DirectorAnswers.cpp has what happens during one.

#include "play/Director.hpp"

#include "core/Session.hpp"
#include "core/text.hpp"
#include "play/Viewer.hpp"

#include <utility>

namespace wilds {
namespace {

constexpr Question undoQuestion{.prompt = "Undo the last turn (y or n)? ",
                                .choices = yesOrNo,
                                .accepted = "The game is over. Type y to undo, or n to leave.",
                                .stage = Question::Stage::betweenGames};

} // namespace

Director::Director(const Context& context, const GameEntry& game)
    : m_context(&context), m_entry(&game), m_console(context.display.consoleFor(game)),
      m_terminal(dynamic_cast<TerminalConsole*>(m_console.get())),
      m_match(context.request, game, *m_console), m_gate(context, *m_console) {
    if (context.request.json) {
        m_match.setBot(std::string(customBot));
    }
    if (context.display.presentation == Presentation::described && context.display.hasPerson &&
        !game.goal.empty()) {
        m_console->notify(game.title + ". " + game.goal);
    }
    if (m_terminal == nullptr) {
        return;
    }
    m_console->notify(joined(context.request.warnings, " ")); // the screen covers standard error
    if (context.display.mode == InputMode::lines && !context.request.keys) {
        m_console->notify("Arrows act at once. With --keys, every key does.");
    }
}

void Director::handTo(BotKind bot) {
    m_bot = makeBot(*m_entry, bot);
    m_match.setBot(nameOf(bot));
}

void Director::play(const Deal& first) {
    m_match.expect(first);
    playOnce(first);
    playOn();
}

void Director::resume(SavedGame game, WriteAccess access) {
    const bool midTurn = game.midTurn;
    m_match.adopt(std::move(game), std::move(access));
    returnToGame(midTurn);
    playOn();
}

void Director::branch(const PlayedGame& game, std::size_t answers) {
    branchFrom(game, answers);
    playOn();
}

void Director::close() {
    Parting parting = partingFor(m_match, m_context->request);
    parting.share = m_share;
    parting.farewell = m_farewell;
    m_context->output.close(*m_console, parting);
}

/// After a game has returned: plays on for as long as the player asks for more.
void Director::playOn() {
    for (NextStep next = askWhatNext(); next != NextStep::leave; next = askWhatNext()) {
        const PlayedGame last = m_match.game(); // a copy, since the match moves on
        if (next == NextStep::undo) {
            m_match.undo();
            if (isToShare() && !m_match.beforeUndo()) {
                m_share.clear();
            }
            if (m_context->display.presentation != Presentation::plain) {
                m_console->notify("One turn is taken back.");
            }
            returnToGame(false);
        } else if (next == NextStep::sameDeal) {
            m_match.expectAgain(last.deal);
            playBack(*m_entry, last.deal, nullptr, this);
        } else if (next == NextStep::newGame) {
            playOnce({last.deal.game, last.deal.parameters, freshSeed()});
        } else {
            review(last);
        }
    }
}

/// The player may play on from any turn of it, or else comes back to the card.
void Director::review(const PlayedGame& game) {
    Viewer viewer(m_match.analysis(), Opening::atWorstMistake, m_context->display.keyset);
    const std::optional<std::size_t> answers = showViewer(m_context->display, viewer);
    if (answers) {
        branchFrom(game, *answers);
    } else {
        m_phase = Phase::ended;
    }
}

NextStep Director::askWhatNext() {
    const Phase phase = std::exchange(m_phase, Phase::playing);
    if (phase != Phase::ended) {
        return phase == Phase::undoing ? NextStep::undo : NextStep::leave;
    }
    if (m_terminal != nullptr) {
        showCredit();
        return showCard(*m_context, m_terminal->takeScene(), m_match);
    }
    if (!offersUndo()) {
        return NextStep::leave;
    }
    const Reply reply = listen(undoQuestion, nullptr);
    const bool saidYes = reply.kind == Reply::Kind::answer && reply.answer == yes;
    return saidYes || m_phase == Phase::undoing ? NextStep::undo : NextStep::leave;
}

/// A pipe gets the assignments' own dialogue, which has no room for the offer.
bool Director::offersUndo() const {
    return m_match.canUndoLoss() && m_context->display.hasPerson;
}

void Director::playOnce(const Deal& deal) {
    Session session(*this, deal.seed);
    m_entry->play(deal);
}

/// The last complete turn is shown, so that there is a board to go on from.
void Director::returnToGame(bool midTurn) {
    constexpr std::size_t recalled = 200; // enough to fill a list of recent events
    const History& history = m_match.game().history;
    const Deal deal = m_match.game().deal; // a copy, since a later round replaces it
    m_phase = Phase::returning;
    m_unseenAnswers = history.size() - (midTurn ? 1 : 0);
    const auto script = [&](std::size_t index, const Question&, const View& view) {
        if (m_unseenAnswers > 0) {
            --m_unseenAnswers;
            if (m_unseenAnswers < recalled) {
                m_console->recall(view);
            }
        }
        return history.at(index);
    };
    playBack(*m_entry, deal, script, this);
}

/// Whoever played that game, the person at the console plays this one.
void Director::branchFrom(const PlayedGame& game, std::size_t answers) {
    m_bot.reset();
    m_match.setBot("");
    m_match.expectAgain(game.deal);
    const auto script = [&](std::size_t index, const Question& question, const View& view) {
        if (m_phase == Phase::leaving) {
            return std::optional<Answer>();
        }
        m_match.markAssisted();
        const std::optional<Answer> answer =
            index < answers ? game.history.at(index) : std::nullopt;
        if (answer) {
            m_match.accept(question, view, *answer);
        }
        return answer;
    };
    m_branching = true;
    playBack(*m_entry, game.deal, script, this);
}

} // namespace wilds
