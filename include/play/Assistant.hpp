#pragma once

#include "play/Match.hpp"

namespace wilds {

/// Carries out what a player may ask for in place of a move: help, a look, a hint or a hunt.
class Assistant {
public:
    /// The match must outlive it.
    explicit Assistant(Match& match) : m_match(match) {}

    /// A game begins, or goes on after an undo.
    void begin() { m_coaching = m_match.context.request.coach; }
    /// Obeys commands until there is an answer, a quit, or an undo that is allowed.
    Reply listen(const Question& question, const View* view);
    /// Shows a question that a bot answers with `upcoming`.
    Reply watch(const Question& question, const View& view, Answer upcoming);
    /// Ends any hunt, and says how it went.
    void endHunt(const View& view);

private:
    struct HuntStart {
        int turn;
        int left;
    };

    bool allowsUndo(const Question& question, const View* view);
    void obey(Reply::Kind command, const Question& question, const View* view);
    void hint(const Question& question, const View* view);
    std::optional<Answer> huntOn(const View& view);

    Match& m_match;
    std::unique_ptr<Advisor> m_advisor; ///< made at the first hint
    std::optional<HuntStart> m_hunt;    ///< while one is under way
    bool m_coaching = false;
};

} // namespace wilds
