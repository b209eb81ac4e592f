#pragma once

// Shared by the Windows platform files.

#include <string>
#include <string_view>

#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <windows.h>

namespace wilds::platform {

inline std::string narrowed(std::wstring_view text) {
    std::string result(3 * text.size(), '\0');
    const int size =
        WideCharToMultiByte(CP_UTF8, 0, text.data(), static_cast<int>(text.size()), result.data(),
                            static_cast<int>(result.size()), nullptr, nullptr);
    return result.substr(0, static_cast<std::size_t>(size));
}

inline std::wstring widened(std::string_view text) {
    std::wstring result(text.size(), L'\0');
    const int size = MultiByteToWideChar(CP_UTF8, 0, text.data(), static_cast<int>(text.size()),
                                         result.data(), static_cast<int>(result.size()));
    return result.substr(0, static_cast<std::size_t>(size));
}

inline bool isConsole(DWORD stream) {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(stream), &mode) != 0;
}

/// Writes UTF-8 to a console, whatever its code page.
inline bool writeConsole(DWORD stream, std::string_view text) {
    const std::wstring wide = widened(text);
    DWORD written = 0;
    return wide.empty() || WriteConsoleW(GetStdHandle(stream), wide.data(),
                                         static_cast<DWORD>(wide.size()), &written, nullptr) != 0;
}

} // namespace wilds::platform
