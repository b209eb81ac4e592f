#include "platform/process.hpp"

#include <atomic>
#include <csignal>

namespace wilds::platform {
namespace {

std::atomic<bool> interrupted = false;
static_assert(std::atomic<bool>::is_always_lock_free, "a signal handler may not wait");

void onInterrupt(int /*number*/) {
    interrupted = true;
}

} // namespace

Interruption::Interruption() : m_previous(std::signal(SIGINT, onInterrupt)) {
    if (m_previous == SIG_IGN) {
        std::signal(SIGINT, SIG_IGN);
    }
}

Interruption::~Interruption() {
    std::signal(SIGINT, m_previous);
    if (interrupted.exchange(false)) {
        std::raise(SIGINT);
    }
}

bool Interruption::happened() const {
    return interrupted;
}

} // namespace wilds::platform
