#pragma once

#include "core/Dice.hpp"
#include "core/Host.hpp"

#include <any>
#include <utility>

namespace wilds {

/// The dice and the host that the games use. The assignments' classes cannot be handed either, so
/// they look up the current session. It is the only ambient state in the project.
class Session {
public:
    /// This is the thread's current session until it is destroyed. It borrows `host`.
    Session(Host& host, Seed seed)
        : m_host(&host), m_seed(seed), m_dice(seed), m_outer(std::exchange(slot(), this)) {}
    ~Session() { slot() = m_outer; }
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    /// With none set, a session on std::cin and std::cout, seeded by WILDS_SEED or else afresh.
    static Session& current() { return slot() != nullptr ? *slot() : standard(); }

    Host& host() { return *m_host; }
    Dice& dice() { return m_dice; }

    /// The seed that deals the present round.
    Seed seed() const { return m_seed; }

    void nextRound() {
        m_seed = nextSeed(m_seed);
        m_dice = Dice(m_seed);
    }

    /// The player's answer, or nothing if they quit.
    std::optional<Answer> ask(const Question& question, const View* view) {
        const Reply reply = m_host->ask(question, view);
        return reply.kind == Reply::Kind::answer ? std::optional(reply.answer) : std::nullopt;
    }

    /// What a frozen class knows and has no way to return. It means something only to that game.
    mutable std::any note;

private:
    static Session*& slot() {
        thread_local Session* session = nullptr;
        return session;
    }
    static Session& standard();

    Host* m_host;
    // The games roll through current(), which is sound even if a program made its session const.
    mutable Seed m_seed;
    mutable Dice m_dice;
    Session* m_outer;
};

} // namespace wilds
