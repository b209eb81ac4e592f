// The director as the host of a running game: where each answer comes from.

#include "core/Referee.hpp"
#include "play/Director.hpp"
#include "play/results.hpp"
#include "terminal/Card.hpp"

#include <utility>

namespace wilds {

bool Director::printing() const {
    return m_phase != Phase::undoing && m_unseenAnswers == 0 && m_console->printing();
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
    }
    if (m_bot) {
        m_bot->begin(luckFor(deal.seed));
    }
    const Deal& dealt = m_match.game().deal;
    m_console->begin(dealt);
    if (isNew && dealt.find("daily") != nullptr && m_entry->daily && !m_entry->isHomeDaily(dealt) &&
        platform::onTerminal()) {
        m_console->notify("The home screen's daily is another game: " +
                          m_entry->variantOf({deal.game, m_entry->daily->settings}) + " --daily");
    }
}

Reply Director::ask(const Question& question, const View* view) {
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
        m_match.accept(question, *view, reply.answer);
    }
    return reply;
}

void Director::finish(const Outcome& outcome, const View& view) {
    m_match.finish(outcome);
    m_phase = Phase::ended;
    if (m_hunt) {
        huntOn(view);
    }
    m_console->finish(outcome, view);
    if (m_context->display.presentation == Presentation::described && platform::onTerminal()) {
        for (const Line& line : remarksOn(m_match.analysis(), m_context->games())) {
            m_console->notify(line.text); // what the card says on the full screen
        }
    }
    if (isToShare()) {
        m_share = lineToShare(m_match.analysis(), m_context->display.look);
        m_sharesFirstAttempt = !m_match.game().credit.practice;
    }
}

/// Practice does not take the place of the attempt that counts.
bool Director::isToShare() const {
    const PlayedGame& game = m_match.game();
    return game.deal.find("daily") != nullptr && !m_context->request.json &&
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
        if (hinted || (m_context->request.coach && view != nullptr)) {
            hint(question, view);
        }
        showCredit();
        const Reply reply = m_console->ask(question, view);
        if (reply.kind == Reply::Kind::answer || reply.kind == Reply::Kind::quit) {
            return reply;
        }
        hinted = reply.kind == Reply::Kind::hint && (view == nullptr || agreesToHint());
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
        if (obstacle.empty()) {
            m_phase = Phase::undoing;
        } else {
            m_console->refuse(question, obstacle);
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

/// A daily game cannot be had back, so one stray key must not spoil it.
bool Director::agreesToHint() {
    const PlayedGame& game = m_match.game();
    if (m_terminal == nullptr || game.deal.find("daily") == nullptr || !game.credit.counts()) {
        return true;
    }
    Scene scene = m_terminal->takeScene();
    scene.aside = {{"Take a hint?", Role::strong},
                   {"It makes this daily game assisted, so that it no longer counts."}};
    Card card(std::move(scene), {{"y1", "yes", "yes, show it"}, {"n0", "no", "no, play on"}},
              m_context->display.mode);
    return m_context->display.run(card) == Flow::done && card.chosen() == 0;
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
