#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace wilds::platform {

/// Readies the process for play and returns its arguments in UTF-8, its own name first. From here
/// on, a write to a closed or full output fails instead of killing the process.
std::vector<std::string> startUp(int argc, char** argv);

/// An environment variable in UTF-8. Empty if it is not set.
std::string environment(const char* name);

/// Whether standard output is meant to be sent ANSI escape sequences.
bool understandsEscapes();

/// Text with no control character, as one word that each of this system's usual shells reads as
/// just that text. Nothing if there is no such spelling.
std::optional<std::string> shellWord(std::string_view text);

/// Between the folders in PATH.
#ifdef _WIN32
inline constexpr char pathSeparator = ';';
#else
inline constexpr char pathSeparator = ':';
#endif

/// Holds back Ctrl-C while it lives. If one came, it takes effect on destruction.
class Interruption {
public:
    Interruption();
    ~Interruption();
    Interruption(const Interruption&) = delete;
    Interruption& operator=(const Interruption&) = delete;

    bool happened() const;

private:
    void (*m_previous)(int);
};

/// Whether the terminal has the 256 colours.
bool has256Colours();

/// Whether TERM names a terminal that is not "dumb".
inline bool hasCapableTerm() {
    const std::string term = environment("TERM");
    return !term.empty() && term != "dumb";
}

} // namespace wilds::platform
