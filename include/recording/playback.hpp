#pragma once

// A position is only ever reached by playing: the game is dealt again and given its answers.

#include "catalog/GameEntry.hpp"
#include "core/Host.hpp"

#include <deque>

namespace wilds {

/// The answers that stand in one game.
class History {
public:
    std::size_t size() const { return m_entries.size(); }
    /// The turns that were begun.
    int turns() const { return m_turns; }
    /// Nothing beyond the end.
    std::optional<Answer> at(std::size_t index) const;

    /// How many answers came before that turn was begun. The first turn is number 1.
    std::size_t answersBefore(int turn) const;

    void add(const Question& question, Answer answer);
    /// Removes the last turn, complete or not, and returns how many answers it had.
    std::size_t dropTurn();

private:
    struct Entry {
        Answer answer;
        Question::Stage stage;
    };

    std::deque<Entry> m_entries;
    int m_turns = 0;
};

/// One game, as far as it has gone.
struct PlayedGame {
    const GameEntry* entry = nullptr;
    Deal deal{};
    History history{};
    Credit credit{};
    std::optional<Outcome> outcome{};
    std::string begun{}; ///< a timestamp

    bool isLost() const { return outcome && !outcome->won; }
};

/// Gives the answer that has `index` others before it, or nothing when it has no more. A null
/// script has none.
using Script =
    std::function<std::optional<Answer>(std::size_t index, const Question&, const View&)>;

/// Deals the game in a session of its own, and answers it from the script. Everything else goes to
/// `audience`: what the game prints, and every question after the script has ended. With no
/// audience, the game quits there.
std::optional<Outcome> playBack(const GameEntry& game, const Deal& deal, const Script& script,
                                Host* audience = nullptr);

/// An audience that only looks at the end of the game, if that is reached.
class EndWatcher final : public Host {
public:
    using AtEnd = std::function<void(const Outcome&, const View&)>;

    explicit EndWatcher(AtEnd atEnd) : m_atEnd(std::move(atEnd)) {}

    Reply ask(const Question& /*question*/, const View* /*view*/) override { return {}; }
    void finish(const Outcome& outcome, const View& view) override { m_atEnd(outcome, view); }

private:
    AtEnd m_atEnd;
};

/// Shows `look` the question that came after that many of the game's answers, if one did.
void lookAt(const PlayedGame& game, std::size_t answers,
            const std::function<void(const Question&, const View&)>& look,
            Host* audience = nullptr);

/// The position after that many of the game's answers.
Frame frameAt(const PlayedGame& game, std::size_t answers);

} // namespace wilds
