#pragma once

#include "play/Match.hpp"

namespace wilds {

/// Gives hints. A game that has had one counts as assisted.
class Coach {
public:
    Coach(Match& match, Console& console) : m_match(&match), m_console(&console) {}

    void hint(const Question& question, const View* view) {
        const GameEntry* game = m_match->game().entry;
        if (view == nullptr || game->makeAdvisor == nullptr) {
            m_console->refuse(question, "There is no hint for this question.");
            return;
        }
        if (!m_advisor) {
            m_advisor = game->makeAdvisor();
        }
        m_match->markAssisted();
        m_console->showAdvice(question, *view, m_advisor->advise(question, *view));
    }

private:
    Match* m_match;
    Console* m_console;
    std::unique_ptr<Advisor> m_advisor; ///< made at the first hint
};

} // namespace wilds
