#ifndef _WIN32

#include "platform/process.hpp"

#include <csignal>
#include <cstdlib>

#include <fcntl.h>
#include <unistd.h>

namespace wilds::platform {

std::vector<std::string> startUp(int argc, char** argv) {
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    // A file that we open must not take the number of a closed standard stream. The stand-in is
    // read-only, so writing to that stream still fails.
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (fcntl(stream, F_GETFD) < 0) {
            open("/dev/null", O_RDONLY);
        }
    }
    return {argv, argv + argc};
}

std::string environment(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

bool understandsEscapes() {
    return hasCapableTerm();
}

} // namespace wilds::platform

#endif
