// The director as the host of a running game: where each answer comes from.

#include "core/Referee.hpp"
#include "play/Director.hpp"
#include "play/results.hpp"

#include <utility>

namespace wilds {

bool Director::printing() const {
    return m_phase != Phase::undoing && m_phase != Phase::leaving && m_unseenAnswers == 0 &&
           m_console->printing();
}

void Director::print(std::string_view text) {
    if (printing()) {
        m_console->print(text);
    }
}

void Director::begin(const Deal& deal) {
    const bool isNew = std::exchange(m_phase, Phase::playing) != Phase::returning;
    if (isNew) {
        m_match.begin(deal);
        if (!passesGate()) {
            return;
        }
        m_match.show();
    }
    if (std::exchange(m_branching, false)) {
        m_console->notify("This is a new game from that turn. It counts as assisted.");
    }
    m_coaching = m_context->request.coach;
    if (m_bot) {
        m_bot->begin(luckFor(deal.seed));
    }
    const Deal& dealt = m_match.game().deal;
    m_console->begin(dealt);
    if (isNew && dealt.day && m_entry->daily && !m_entry->isHomeDaily(dealt) &&
        m_context->display.hasPerson) {
        m_console->notify("The home screen's daily is another game: " +
                          m_entry->variantOf({deal.game, *m_entry->daily}) + " --daily");
    }
}

bool Director::passesGate() {
    const Gate::Admission admission =
        m_gate.admit(m_match.game(), m_match.isForShelf(), !m_branching);
    if (!admission.granted) {
        m_refusal = admission;
        m_phase = Phase::leaving;
    }
    return admission.granted;
}

Reply Director::ask(const Question& question, const View* view) {
    if (m_phase == Phase::leaving) {
        return {Reply::Kind::quit};
    }
    const bool byBot = m_bot || m_context->request.json;
    if (m_phase == Phase::ended && (m_terminal != nullptr || byBot)) {
        return {Reply::Kind::quit}; // it asks whether to play again, which playOn decides
    }
    if (m_phase == Phase::ended) {
        m_phase = Phase::playing;
        if (offersUndo()) {
            m_console->notify("Type undo to go back.");
        }
    }
    const int turns = view != nullptr ? view->turn() : 0;
    if (const auto ruling = byBot ? Referee::rulingOn(question, turns) : std::nullopt) {
        return view != nullptr ? m_console->spectate(question, view, std::nullopt) : *ruling;
    }
    const Reply reply = m_bot ? watch(question, *view) : listen(question, view);
    if (reply.kind == Reply::Kind::answer && question.stage != Question::Stage::betweenGames) {
        // Another terminal may have begun the same deal while this one waited for its first move.
        if (m_match.game().history.size() == 0 && m_match.game().credit.counts() && !passesGate()) {
            return {Reply::Kind::quit};
        }
        m_match.accept(question, *view, reply.answer);
    }
    return reply;
}

void Director::finish(const Outcome& outcome, const View& view) {
    if (m_phase == Phase::leaving) {
        return; // it was won as it was dealt
    }
    m_match.finish(outcome);
    m_phase = Phase::ended;
    if (m_hunt) {
        huntOn(view);
    }
    m_console->finish(outcome, view);
    if (m_context->display.presentation == Presentation::described &&
        m_context->display.hasPerson) {
        for (const Line& line : remarksOn(m_match.analysis(), m_context->request)) {
            m_console->notify(line.text); // what the card says on the full screen
        }
    }
    if (isToShare()) {
        const std::optional<PlayedGame>& undone = m_match.beforeUndo();
        std::optional<Analysis> ofUndone;
        m_share = lineToShare(undone ? ofUndone.emplace(*undone) : m_match.analysis(),
                              m_context->display.look);
        m_sharesFirstAttempt = !m_match.game().credit.practice;
    }
}

/// Practice does not take the place of the attempt that counts.
bool Director::isToShare() const {
    const PlayedGame& game = m_match.game();
    return game.deal.day && !m_context->request.json &&
           !(m_sharesFirstAttempt && game.credit.practice);
}

void Director::showCredit() {
    if (m_terminal != nullptr) {
        m_terminal->setCaveat(m_match.game().credit.caveat());
    }
}

Reply Director::watch(const Question& question, const View& view) {
    if (m_context->request.coach) {
        hint(question, &view);
    }
    showCredit();
    return m_console->spectate(question, &view, m_bot->answer(question, view));
}

/// Obeys commands until there is an answer, or the game must quit.
Reply Director::listen(const Question& question, const View* view) {
    bool hinted = false;
    while (m_phase != Phase::undoing) {
        if (const std::optional<Answer> answer = m_hunt ? huntOn(*view) : std::nullopt) {
            return replyWith(*answer);
        }
        const bool coached = m_coaching && view != nullptr;
        m_coaching = m_coaching &&
                     (!coached || m_gate.allowsHelp(m_match.game(), "Play with the coach?", view));
        if (hinted || (coached && m_coaching)) {
            hint(question, view);
        }
        showCredit();
        const Reply reply = m_console->ask(question, view);
        if (reply.kind == Reply::Kind::answer || reply.kind == Reply::Kind::quit) {
            return reply;
        }
        hinted = reply.kind == Reply::Kind::hint &&
                 (view == nullptr || m_gate.allowsHelp(m_match.game(), "Take a hint?", view));
        obey(reply.kind, question, view);
    }
    return {Reply::Kind::quit};
}

void Director::obey(Reply::Kind command, const Question& question, const View* view) {
    if (command == Reply::Kind::help) {
        m_console->showPage(m_context->display.helpPage(*m_entry));
    } else if (command == Reply::Kind::undo) {
        const bool inGame = view != nullptr || offersUndo();
        const std::string obstacle = inGame ? m_match.undoObstacle() : noTurnToUndo;
        if (!obstacle.empty()) {
            m_console->refuse(question, obstacle);
        } else if (m_gate.allowsHelp(m_match.game(), "Undo the last turn?", view)) {
            m_phase = Phase::undoing;
        }
    } else if (command == Reply::Kind::look && view != nullptr) {
        m_console->showPage({"Look", view->description()});
    } else if (command == Reply::Kind::hunt && view != nullptr &&
               m_entry->huntingAnswer != nullptr) {
        m_hunt = {view->turn(), view->frame().left};
    } else if (command != Reply::Kind::hint) {
        m_console->refuse(question, "That does nothing here. " + std::string(question.accepted));
    }
}

void Director::hint(const Question& question, const View* view) {
    if (view == nullptr || m_entry->makeAdvisor == nullptr) {
        m_console->refuse(question, "There is no hint for this question.");
        return;
    }
    if (!m_advisor) {
        m_advisor = m_entry->makeAdvisor();
    }
    m_match.markAssisted();
    m_console->showAdvice(question, *view, m_advisor->advise(question, *view));
}

/// The hunt's next answer. If there is none, the hunt is over.
std::optional<Answer> Director::huntOn(const View& view) {
    constexpr int longestHunt = 500;
    const int turns = view.turn() - m_hunt->turn;
    const std::optional<Answer> answer = m_entry->huntingAnswer(view);
    if (answer && turns < longestHunt && m_console->hurry(view, turns)) {
        return answer;
    }
    m_console->notify(m_entry->huntSummary(view, m_hunt->turn, m_hunt->left));
    m_hunt.reset();
    return std::nullopt;
}

} // namespace wilds
