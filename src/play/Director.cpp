#include "play/Director.hpp"

#include "core/Session.hpp"

namespace wilds {
namespace {

constexpr Question undoQuestion{.prompt = "Undo the last turn (y or n)? ",
                                .choices = yesOrNo,
                                .accepted = "The game is over. Type y to undo, or n to leave.",
                                .stage = Question::Stage::betweenGames};

} // namespace

Parting Director::play(const Deal& first) {
    deal(first);
    return seeOut();
}

Parting Director::resume(SavedGame game, Writer writer) {
    const bool midTurn = game.midTurn;
    m_match.adopt(std::move(game), std::move(writer));
    returnToGame(midTurn);
    return seeOut();
}

Parting Director::branch(const PlayedGame& game, std::size_t answers) {
    branchFrom(game, answers);
    return seeOut();
}

void Director::branchFrom(const PlayedGame& game, std::size_t answers) {
    m_phase = Phase::playing;
    m_match.follow(game);
    const auto script = [&](std::size_t index, const Question& question, const View& view) {
        m_match.markAssisted();
        const std::optional<Answer> answer =
            index < answers ? game.history.at(index) : std::nullopt;
        if (answer) {
            m_match.accept(question, view, *answer);
        }
        return answer;
    };
    m_console->notify("This is a new game from that turn. It counts as assisted.");
    playBack(*game.entry, game.deal, script, this);
}

void Director::deal(const Deal& deal) {
    m_phase = Phase::playing;
    Session session(*this, deal.seed);
    m_request->game->play(deal);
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

/// After the game has returned: plays on for as long as the player asks for more.
Parting Director::seeOut() {
    while (true) {
        if (m_phase == Phase::ended) {
            stopFor(askForSequel());
        }
        if (m_phase != Phase::stopping || m_sequel.kind == Sequel::Kind::leave) {
            return partingFor(m_match, *m_request, m_display->look(), m_farewell);
        }
        if (m_sequel.kind == Sequel::Kind::undo) {
            m_match.undo();
            if (m_display->presentation() != Presentation::plain) {
                m_console->notify("One turn is taken back.");
            }
            returnToGame(false);
        } else if (m_sequel.kind == Sequel::Kind::branch) {
            branchFrom(PlayedGame(m_match.game()),
                       m_sequel.answers); // a copy, which the match replaces
        } else {
            deal(dealAfter(m_match.game(), m_sequel));
        }
    }
}

Sequel Director::askForSequel() {
    m_phase = Phase::playing;
    if (m_display->isFullScreen()) {
        return showCard(*m_display, m_match);
    }
    if (!offersUndo()) {
        return {};
    }
    const Reply reply = listen(undoQuestion, nullptr);
    const bool saidYes = reply.kind == Reply::Kind::answer && reply.answer == yes;
    return {saidYes || m_phase == Phase::stopping ? Sequel::Kind::undo : Sequel::Kind::leave};
}

void Director::stopFor(Sequel sequel) {
    m_phase = Phase::stopping;
    m_sequel = sequel;
}

/// A pipe gets the assignments' own dialogue, which has no room for the offer.
bool Director::offersUndo() const {
    return m_match.isLost() && m_match.undoObstacle().empty() && platform::onTerminal() &&
           !m_request->json;
}

bool Director::printing() const {
    return m_phase != Phase::stopping && m_unseenAnswers == 0 && m_console->printing();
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
    m_console->begin(m_match.game().deal);
}

Reply Director::ask(const Question& question, const View* view) {
    if (m_phase == Phase::ended && m_display->isFullScreen()) {
        // The game asks whether to play again, and the card takes that question's place.
        const Sequel sequel = askForSequel();
        if (sequel.kind == Sequel::Kind::newGame) {
            return replyWith(yes);
        }
        stopFor(sequel);
    } else if (m_phase == Phase::ended) {
        m_phase = Phase::playing;
        if (offersUndo()) {
            m_console->notify("Type undo to go back.");
        }
    }
    const Reply reply = listen(question, view);
    if (reply.kind == Reply::Kind::answer && question.stage != Question::Stage::betweenGames) {
        m_match.accept(question, *view, reply.answer);
    }
    return reply;
}

/// Carries out commands until there is an answer, or the game must quit.
Reply Director::listen(const Question& question, const View* view) {
    bool hinted = false;
    while (m_phase != Phase::stopping) {
        if (const std::optional<Answer> answer = m_hunt ? huntOn(*view) : std::nullopt) {
            return replyWith(*answer);
        }
        if (hinted || (m_request->coach && view != nullptr)) {
            m_coach.hint(question, view);
        }
        const Reply reply = m_console->ask(question, view);
        if (reply.kind == Reply::Kind::answer || reply.kind == Reply::Kind::quit) {
            return reply;
        }
        hinted = reply.kind == Reply::Kind::hint;
        carryOut(reply.kind, question, view);
    }
    return {Reply::Kind::quit};
}

void Director::carryOut(Reply::Kind command, const Question& question, const View* view) {
    const GameEntry& game = *m_request->game;
    std::string obstacle;
    if (command == Reply::Kind::help) {
        m_console->showPage(m_display->helpPage(game));
    } else if (command == Reply::Kind::undo) {
        obstacle = view != nullptr || offersUndo() ? m_match.undoObstacle()
                                                   : "There is no turn to undo here.";
        if (obstacle.empty()) {
            stopFor({Sequel::Kind::undo});
        }
    } else if (command == Reply::Kind::look && view != nullptr) {
        m_console->showPage({"Look", view->description()});
    } else if (command == Reply::Kind::hunt && view != nullptr && game.startHunt != nullptr) {
        m_hunt = game.startHunt(*view);
    } else if (command != Reply::Kind::hint) {
        obstacle = "That does nothing here. " + std::string(question.accepted);
    }
    if (!obstacle.empty()) {
        m_console->refuse(question, obstacle);
    }
}

/// The hunt's next answer. If there is none, the hunt is over.
std::optional<Answer> Director::huntOn(const View& view) {
    const std::optional<Answer> answer = m_hunt->next(view);
    if (answer && m_console->hurry(view, m_hunt->turnsAt(view))) {
        return answer;
    }
    m_console->notify(std::exchange(m_hunt, nullptr)->summary(view));
    return std::nullopt;
}

void Director::finish(const Outcome& outcome, const View& view) {
    m_match.finish(outcome);
    m_phase = Phase::ended;
    if (m_hunt) {
        huntOn(view);
    }
    m_console->finish(outcome, view);
}

} // namespace wilds
