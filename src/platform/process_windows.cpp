#ifdef _WIN32

#include "platform/process.hpp"
#include "platform/windows.hpp"

#include <algorithm>
#include <cctype>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <sstream>

#include <fcntl.h>
#include <io.h>
#include <shellapi.h>

namespace wilds::platform {
namespace {

/// Sends a stream's UTF-8 to the console at each flush, so that its code page can stay as it is.
class ConsoleBuffer : public std::stringbuf {
public:
    explicit ConsoleBuffer(DWORD stream) : m_stream(stream) {}

private:
    int sync() override {
        const bool written = writeConsole(m_stream, view());
        str("");
        return written ? 0 : -1;
    }

    DWORD m_stream;
};

DWORD originalOutputMode = 0;

BOOL WINAPI restoreOutputMode(DWORD /*event*/) {
    SetConsoleMode(GetStdHandle(STD_OUTPUT_HANDLE), originalOutputMode);
    return FALSE; // the default handler goes on to end the process
}

void prepare(std::ostream& out, DWORD stream, std::FILE* file) {
    if (isConsole(stream)) {
        out.rdbuf(new ConsoleBuffer(stream)); // never freed: the stream outlives main
    } else {
        _setmode(_fileno(file), _O_BINARY); // a pipe gets the same bytes as on any other system
    }
}

} // namespace

std::vector<std::string> startUp(int /*argc*/, char** /*argv*/) {
    std::ios::sync_with_stdio(false); // so that a board and its prompt leave in one write
    prepare(std::cout, STD_OUTPUT_HANDLE, stdout);
    prepare(std::cerr, STD_ERROR_HANDLE, stderr);
    if (!isConsole(STD_INPUT_HANDLE)) {
        _setmode(_fileno(stdin), _O_BINARY);
    }
    // main's own arguments have lost whatever the system's code page cannot spell.
    int count = 0;
    wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> arguments;
    for (int i = 0; i < count; ++i) {
        arguments.push_back(narrowed(wide[i]));
    }
    LocalFree(wide);
    return arguments;
}

std::string environment(const char* name) {
    const wchar_t* value = _wgetenv(widened(name).c_str());
    return value != nullptr ? narrowed(value) : "";
}

std::optional<std::string> shellWord(std::string_view text) {
    // Even inside quotes, cmd or PowerShell obeys these.
    for (const std::string_view special : {"%", "!", "$", "`", "\"", "“", "”", "„"}) {
        if (text.find(special) != std::string_view::npos) {
            return std::nullopt;
        }
    }
    const bool plain = std::all_of(text.begin(), text.end(), [](char letter) {
        return std::isalnum(static_cast<unsigned char>(letter)) != 0 ||
               std::string_view("\\/._-:").find(letter) != std::string_view::npos;
    });
    return plain ? std::string(text) : '"' + std::string(text) + '"';
}

/// Every console that understands escapes has them.
bool has256Colours() {
    return true;
}

bool understandsEscapes() {
    static const bool enabled = [] {
        HANDLE output = GetStdHandle(STD_OUTPUT_HANDLE);
        if (GetConsoleMode(output, &originalOutputMode) == 0) {
            return false;
        }
        std::atexit([] { restoreOutputMode(0); });
        SetConsoleCtrlHandler(restoreOutputMode, TRUE); // Ctrl-C does not run atexit
        return SetConsoleMode(output, originalOutputMode | ENABLE_PROCESSED_OUTPUT |
                                          ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
    }();
    // A Windows console has no TERM.
    return isConsole(STD_OUTPUT_HANDLE) ? enabled && environment("TERM") != "dumb"
                                        : hasCapableTerm();
}

} // namespace wilds::platform

#endif
