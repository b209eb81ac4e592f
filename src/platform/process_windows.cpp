#ifdef _WIN32

#include "platform/process.hpp"

#include <cstdio>
#include <filesystem>

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <shellapi.h>

namespace wilds::platform {
namespace {

std::string narrowed(const wchar_t* text) {
    const int size = WideCharToMultiByte(CP_UTF8, 0, text, -1, nullptr, 0, nullptr, nullptr);
    std::string result(static_cast<std::size_t>(size), '\0');
    WideCharToMultiByte(CP_UTF8, 0, text, -1, result.data(), size, nullptr, nullptr);
    return result.substr(0, result.find('\0'));
}

} // namespace

std::vector<std::string> startUp(int /*argc*/, char** /*argv*/) {
    // A pipe gets the same bytes as on any other system.
    for (std::FILE* stream : {stdin, stdout, stderr}) {
        if (_isatty(_fileno(stream)) == 0) {
            _setmode(_fileno(stream), _O_BINARY);
        }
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
    const wchar_t* value = _wgetenv(std::filesystem::path(name).c_str());
    return value != nullptr ? narrowed(value) : "";
}

bool understandsEscapes() {
    HANDLE output = GetStdHandle(STD_OUTPUT_HANDLE);
    DWORD mode = 0;
    if (GetConsoleMode(output, &mode) == 0) {
        return hasCapableTerm();
    }
    return environment("TERM") != "dumb" &&
           SetConsoleMode(output, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

} // namespace wilds::platform

#endif
