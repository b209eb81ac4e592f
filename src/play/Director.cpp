#include "play/Director.hpp"

#include "core/Session.hpp"
#include "platform/Terminal.hpp"
#include "play/consoles.hpp"

namespace wilds {
namespace {

using Stage = Question::Stage;

constexpr Question undoQuestion{.prompt = "Undo the last turn (y or n)? ",
                                .choices = yesOrNo,
                                .accepted = "Type y to undo, or n to leave.",
                                .stage = Stage::betweenGames,
                                .ifEmpty = no,
                                .otherwise = no};

constexpr Question pauseQuestion{.prompt = "Press Enter for the menu. ",
                                 .choices = {},
                                 .accepted = "Press Enter.",
                                 .stage = Stage::betweenGames,
                                 .ifEmpty = no,
                                 .otherwise = no};

} // namespace

void Director::play(const Deal& deal) {
    Session session(*this, deal.seed);
    m_request->game->play(deal);
    seeOut();
}

void Director::resume(SavedGame game, std::unique_ptr<platform::LockedFile> file) {
    const bool midTurn = game.midTurn;
    m_match.adopt(std::move(game), std::move(file));
    returnToGame(midTurn);
    seeOut();
}

/// The last complete turn is shown, so that there is a board to go on from.
void Director::returnToGame(bool midTurn) {
    constexpr std::size_t recalled = 200; // enough to fill a list of recent events
    const History& history = m_match.game().history;
    const Deal deal = m_match.game().deal; // a copy, since a later round replaces it
    m_phase = Phase::returning;
    m_unseenAnswers = history.size() - (midTurn ? 1 : 0);
    const auto script = [&](std::size_t index, const Question&, const View& view) {
        if (m_unseenAnswers > 0 && --m_unseenAnswers < recalled) {
            m_console->recall(view);
        }
        return history.at(index);
    };
    playBack(*m_request->game, deal, script, this);
}

/// After the game has returned: goes back into it for as long as the player undoes.
void Director::seeOut() {
    while (m_phase != Phase::playing) {
        if (m_phase == Phase::ended) {
            linger();
        } else {
            returnToGame(false);
        }
    }
    Parting parting = partingFor(m_match, *m_request);
    parting.farewell = m_farewell;
    m_console->close(parting);
}

bool Director::printing() const {
    return m_phase != Phase::undoing && m_unseenAnswers == 0 && m_console->printing();
}

void Director::print(std::string_view text) {
    if (printing()) {
        m_console->print(text);
    }
}

void Director::begin(const Deal& deal) {
    if (m_phase != Phase::returning) {
        m_match.begin(deal);
    }
    m_phase = Phase::playing;
    m_console->begin(deal);
}

Reply Director::ask(const Question& question, const View* view) {
    using Kind = Reply::Kind;
    if (m_phase == Phase::ended) {
        m_phase = Phase::playing;
        if (offersUndo()) {
            m_console->notify(m_request->keys ? "Press z to undo." : "Type undo to go back.");
        }
    }
    for (bool hinted = false; m_phase != Phase::undoing;) {
        if (hinted || (m_request->coach && view != nullptr)) {
            m_coach.hint(question, view);
        }
        const Reply reply = m_console->ask(question, view);
        hinted = reply.kind == Kind::hint;
        if (reply.kind == Kind::help) {
            m_console->showPage(helpPage(*m_request));
        } else if (reply.kind == Kind::undo) {
            undo(question);
        } else if (reply.kind != Kind::hint) {
            if (reply.kind == Kind::answer && question.stage != Stage::betweenGames) {
                m_match.accept(question, *view, reply.answer);
            }
            return reply;
        }
    }
    return {Kind::quit};
}

void Director::undo(const Question& question) {
    const bool allowed = question.stage != Stage::betweenGames || offersUndo();
    const std::string obstacle =
        allowed ? m_match.undoObstacle() : "There is no turn to undo here.";
    if (!obstacle.empty()) {
        m_console->refuse(question, obstacle);
        return;
    }
    m_match.undo();
    m_phase = Phase::undoing;
    if (presentationOf(*m_request) != Presentation::plain) {
        m_console->notify("One turn is taken back.");
    }
}

/// The plain presentation has no room for the offer.
bool Director::offersUndo() const {
    const std::optional<Outcome>& outcome = m_match.game().outcome;
    return outcome && !outcome->won && presentationOf(*m_request) != Presentation::plain &&
           platform::onTerminal();
}

void Director::finish(const Outcome& outcome, const View& view) {
    m_match.finish(outcome);
    m_phase = Phase::ended;
    m_console->finish(outcome, view);
}

/// For a game that ends without a question of its own.
void Director::linger() {
    m_phase = Phase::playing;
    if (offersUndo()) {
        const Reply reply = ask(undoQuestion, nullptr);
        if (reply.kind == Reply::Kind::answer && reply.answer == yes) {
            undo(undoQuestion);
        }
    } else if (m_request->fromHome() && presentationOf(*m_request) == Presentation::fullScreen) {
        ask(pauseQuestion, nullptr);
    }
}

} // namespace wilds
