#ifndef _WIN32

#include "platform/posix.hpp"
#include "platform/process.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <csignal>
#include <cstdlib>
#include <iostream>

#include <fcntl.h>
#include <unistd.h>

namespace wilds::platform {
namespace {

/// A standard stream that waits where another program left the descriptor non-blocking. The
/// library's own takes that for the end of input, or for a failed write. Output is kept until it is
/// flushed, so that a board and its prompt leave in one write.
class PatientBuffer : public std::streambuf {
public:
    explicit PatientBuffer(int descriptor) : m_descriptor(descriptor) {
        setp(m_bytes.data(), m_bytes.data() + m_bytes.size());
    }

private:
    int_type underflow() override {
        while (true) {
            const auto count =
                retrying([&] { return read(m_descriptor, m_bytes.data(), m_bytes.size()); });
            if (count > 0) {
                setg(m_bytes.data(), m_bytes.data(), m_bytes.data() + count);
                return traits_type::to_int_type(m_bytes[0]);
            }
            if (count == 0 || errno != EAGAIN) {
                return traits_type::eof();
            }
            pollfd readable{m_descriptor, POLLIN, 0};
            poll(&readable, 1, -1);
        }
    }

    int_type overflow(int_type next) override {
        if (sync() != 0) {
            return traits_type::eof();
        }
        return next == traits_type::eof() ? 0 : sputc(traits_type::to_char_type(next));
    }

    int sync() override {
        const std::string_view waiting(pbase(), static_cast<std::size_t>(pptr() - pbase()));
        setp(pbase(), epptr());
        return writeAll(m_descriptor, waiting) ? 0 : -1;
    }

    int m_descriptor;
    std::array<char, 8192> m_bytes;
};

} // namespace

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
    // Never freed: the streams outlive main.
    std::cin.rdbuf(new PatientBuffer(STDIN_FILENO));
    std::cout.rdbuf(new PatientBuffer(STDOUT_FILENO));
    std::cerr.rdbuf(new PatientBuffer(STDERR_FILENO));
    return {argv, argv + argc};
}

std::string environment(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

std::optional<std::string> shellWord(std::string_view text) {
    const auto isPlain = [](char letter) {
        return std::isalnum(static_cast<unsigned char>(letter)) != 0 ||
               std::string_view("/._-+:").find(letter) != std::string_view::npos;
    };
    if (!text.empty() && std::all_of(text.begin(), text.end(), isPlain)) {
        return std::string(text);
    }
    // Inside single quotes, fish gives a backslash a meaning and the others do not. Outside them,
    // all agree.
    std::string word = "'";
    for (const char letter : text) {
        const bool special = letter == '\'' || letter == '\\';
        word += special ? std::string{'\'', '\\', letter, '\''} : std::string{letter};
    }
    return word + '\'';
}

bool has256Colours() {
    const std::string term = environment("TERM");
    return term.find("256color") != std::string::npos || term.ends_with("-direct") ||
           !environment("COLORTERM").empty();
}

bool understandsEscapes() {
    return hasCapableTerm();
}

} // namespace wilds::platform

#endif
