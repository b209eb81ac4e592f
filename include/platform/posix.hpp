#pragma once

// Shared by the POSIX platform files. Both functions are async-signal-safe.

#include <cerrno>
#include <string_view>

#include <poll.h>
#include <unistd.h>

namespace wilds::platform {

/// Repeats a system call that a signal interrupted.
template <typename Call>
auto retrying(Call call) {
    auto result = call();
    while (result < 0 && errno == EINTR) {
        result = call();
    }
    return result;
}

/// Finishes short writes, and waits where another program left the descriptor non-blocking.
inline bool writeAll(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const auto count = retrying([&] { return write(descriptor, bytes.data(), bytes.size()); });
        if (count > 0) {
            bytes.remove_prefix(static_cast<std::size_t>(count));
        } else if (count < 0 && errno == EAGAIN) {
            pollfd writable{descriptor, POLLOUT, 0};
            poll(&writable, 1, -1);
        } else {
            return false;
        }
    }
    return true;
}

} // namespace wilds::platform
