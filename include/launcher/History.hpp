#pragma once

#include "core/Question.hpp"

#include <deque>

namespace wilds {

/// The answers that stand in one game, at a byte each.
class History {
public:
    std::size_t size() const { return m_entries.size(); }
    Answer operator[](std::size_t index) const { return Answer{m_entries[index].answer}; }

    void add(const Question& question, Answer answer) {
        m_entries.push_back({static_cast<std::uint8_t>(indexOf(answer) & 0x7FU),
                             question.stage == Question::Stage::opensTurn});
    }

    /// Removes the last turn, complete or not, and returns how many answers it had.
    std::size_t dropTurn() {
        const std::size_t before = size();
        for (bool opened = false; !opened && !m_entries.empty(); m_entries.pop_back()) {
            opened = m_entries.back().opensTurn != 0;
        }
        return before - size();
    }

private:
    struct Entry {
        std::uint8_t answer : 7;
        std::uint8_t opensTurn : 1;
    };

    std::deque<Entry> m_entries;
};

} // namespace wilds
