#include "play/Assistant.hpp"

#include "play/gate.hpp"

namespace wilds {

Reply Assistant::listen(const Question& question, const View* view) {
    for (bool hinted = false;;) {
        if (const std::optional<Answer> answer = m_hunt ? huntOn(*view) : std::nullopt) {
            return replyWith(*answer);
        }
        if (m_coaching && view != nullptr) {
            m_coaching = allowsHelp(m_match, "Play with the coach?", view);
            hinted = hinted || m_coaching;
        }
        if (hinted) {
            hint(question, view);
        }
        m_match.console.showCredit(m_match.game().credit);
        const Reply reply = m_match.console.ask(question, view);
        if (reply.kind == Reply::Kind::answer || reply.kind == Reply::Kind::quit ||
            (reply.kind == Reply::Kind::undo && allowsUndo(question, view))) {
            return reply;
        }
        hinted = reply.kind == Reply::Kind::hint &&
                 (view == nullptr || allowsHelp(m_match, "Take a hint?", view));
        obey(reply.kind, question, view);
    }
}

Reply Assistant::watch(const Question& question, const View& view, Answer upcoming) {
    if (m_coaching) {
        hint(question, &view);
    }
    m_match.console.showCredit(m_match.game().credit);
    return m_match.console.spectate(question, &view, upcoming);
}

bool Assistant::allowsUndo(const Question& question, const View* view) {
    const std::string obstacle = m_match.undoObstacle(view != nullptr);
    if (!obstacle.empty()) {
        m_match.console.refuse(question, obstacle);
        return false;
    }
    return allowsHelp(m_match, "Undo the last turn?", view);
}

void Assistant::obey(Reply::Kind command, const Question& question, const View* view) {
    Console& console = m_match.console;
    if (command == Reply::Kind::help) {
        console.showPage(m_match.context.display.helpPage(m_match.entry));
    } else if (command == Reply::Kind::look && view != nullptr) {
        console.showPage({"Look", view->description()});
    } else if (command == Reply::Kind::hunt && view != nullptr &&
               m_match.entry.huntingAnswer != nullptr) {
        m_hunt = {view->turn(), view->frame().left};
    } else if (command == Reply::Kind::look || command == Reply::Kind::hunt) {
        console.refuse(question, "That does nothing here. " + std::string(question.accepted));
    }
}

void Assistant::hint(const Question& question, const View* view) {
    if (view == nullptr || m_match.entry.makeAdvisor == nullptr) {
        m_match.console.refuse(question, "There is no hint for this question.");
        return;
    }
    if (!m_advisor) {
        m_advisor = m_match.entry.makeAdvisor();
    }
    m_match.markAssisted();
    m_match.console.showAdvice(question, *view, m_advisor->advise(question, *view));
}

/// The hunt's next answer. If there is none, the hunt is over.
std::optional<Answer> Assistant::huntOn(const View& view) {
    constexpr int longestHunt = 500;
    const int turns = view.turn() - m_hunt->turn;
    const std::optional<Answer> answer = m_match.entry.huntingAnswer(view);
    if (answer && turns < longestHunt && m_match.console.hurry(view, turns)) {
        return answer;
    }
    endHunt(view);
    return std::nullopt;
}

void Assistant::endHunt(const View& view) {
    if (m_hunt) {
        m_match.console.notify(m_match.entry.huntSummary(view, m_hunt->turn, m_hunt->left));
        m_hunt.reset();
    }
}

} // namespace wilds
