#pragma once

#include "core/Session.hpp"
#include "core/simulate.hpp"

#include <atomic>

namespace wilds {

/// Lets a bot play one game.
class Referee : public Host {
public:
    /// The game is given up as soon as `stopped` is true.
    explicit Referee(Bot& bot, const std::atomic<bool>* stopped = nullptr)
        : m_bot(&bot), m_stopped(stopped) {}

    BotResult play(const std::function<void()>& game, Seed seed) {
        m_result = {seed};
        m_bot->begin(luckFor(seed));
        Session session(*this, seed);
        game();
        return m_result;
    }

    /// The reply that any bot is given after that many turns, where it has no say. It takes the
    /// default before its one game, such as the level that was set, and stops at the turn limit.
    static std::optional<Reply> rulingOn(const Question& question, int turns) {
        if (question.stage == Question::Stage::betweenGames) {
            return turns == 0 && question.ifEmpty ? replyWith(*question.ifEmpty) : Reply{};
        }
        const bool stalls = turns >= botTurnLimit && question.stage == Question::Stage::opensTurn;
        return stalls ? std::optional(Reply{}) : std::nullopt;
    }

    Reply ask(const Question& question, const View* view) override {
        if (const std::optional<Reply> ruling = rulingOn(question, m_result.turns)) {
            return *ruling;
        }
        if (m_stopped != nullptr && *m_stopped) {
            return {Reply::Kind::quit};
        }
        m_result.turns += question.stage == Question::Stage::opensTurn ? 1 : 0;
        return replyWith(m_bot->answer(question, *view));
    }

    void finish(const Outcome& outcome, const View& /*view*/) override {
        m_result.outcome = outcome;
    }

private:
    Bot* m_bot;
    const std::atomic<bool>* m_stopped;
    BotResult m_result;
};

} // namespace wilds
