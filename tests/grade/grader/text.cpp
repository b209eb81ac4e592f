#include "grader/text.hpp"

#include <algorithm>
#include <cstdint>
#include <fstream>
#include <sstream>

namespace grader {
namespace {

std::string fromUtf16(const std::string& bytes, bool lowByteFirst) {
    std::u16string units;
    for (std::size_t i = 2; i + 1 < bytes.size(); i += 2) {
        const auto low = static_cast<unsigned char>(bytes[lowByteFirst ? i : i + 1]);
        const auto high = static_cast<unsigned char>(bytes[lowByteFirst ? i + 1 : i]);
        units += static_cast<char16_t>(high * 256 + low);
    }
    return textOf(units);
}

/// The number of bytes in the printable character that starts there. 0 if none does.
std::size_t characterLength(const std::string& text, std::size_t at) {
    const auto byte = [&](std::size_t i) {
        return at + i < text.size() ? static_cast<unsigned char>(text[at + i]) : 0;
    };
    const int lead = byte(0);
    if (lead < 0x80) {
        return lead == '\n' || (lead >= ' ' && lead != 0x7F) ? 1 : 0;
    }
    const std::size_t length = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
    // These leave out control characters, surrogates, and long forms of short characters.
    const int least = lead == 0xC2 || lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
    const int most = lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
    bool sound = lead >= 0xC2 && lead <= 0xF4 && byte(1) >= least && byte(1) <= most;
    for (std::size_t i = 2; i < length; ++i) {
        sound = sound && byte(i) >= 0x80 && byte(i) <= 0xBF;
    }
    return sound ? length : 0;
}

} // namespace

std::string readBytes(const fs::path& file) {
    std::ostringstream bytes;
    bytes << std::ifstream(file, std::ios::binary).rdbuf();
    return bytes.str();
}

std::string readText(const fs::path& file) {
    std::string text = readBytes(file);
    if (text.compare(0, 2, "\xFF\xFE") == 0 || text.compare(0, 2, "\xFE\xFF") == 0) {
        text = fromUtf16(text, text[0] == '\xFF');
    }
    text.erase(0, text.compare(0, 3, "\xEF\xBB\xBF") == 0 ? 3 : 0);
    return replaced(replaced(text, "\r\n", "\n"), "\r", "\n");
}

void writeText(const fs::path& file, const std::string& text) {
    if (file.has_parent_path()) {
        fs::create_directories(file.parent_path());
    }
    std::ofstream stream(file, std::ios::binary);
    if (!(stream << text << std::flush)) {
        throw std::runtime_error("cannot write " + textOf(file));
    }
}

void replaceText(const fs::path& file, const std::string& text) {
    if (!fs::exists(file) || readBytes(file) != text) {
        const fs::path draft = fs::path(file) += ".new";
        writeText(draft, text);
        fs::rename(draft, file);
    }
}

void requireRoom() {
    constexpr std::streamsize room = 20'000'000; // more than any one file of a trial
    // It is written, since asking how much is free would overlook a quota.
    const bool fits =
        !(std::ofstream("room", std::ios::binary) << std::string(room, ' ') << std::flush).fail();
    fs::remove("room");
    if (!fits) {
        throw std::runtime_error("The disk of OUT is nearly full. Make room, and run this again.");
    }
}

fs::path pathOf(const std::string& text) {
    return fs::u8path(text);
}

std::string textOf(const fs::path& path) {
    const auto text = path.u8string();
    return {text.begin(), text.end()};
}

std::string replaced(const std::string& text, const std::string& part, const std::string& by) {
    std::string result;
    std::size_t start = 0;
    for (auto at = text.find(part); at != std::string::npos; at = text.find(part, start)) {
        result.append(text, start, at - start).append(by);
        start = at + part.size();
    }
    return result.append(text, start);
}

std::string withoutSpaces(const std::string& line) {
    return replaced(replaced(line, " ", ""), "\t", "");
}

std::string trimmed(const std::string& text) {
    const std::size_t first = text.find_first_not_of(" \t\n");
    return first == std::string::npos
               ? ""
               : text.substr(first, text.find_last_not_of(" \t\n") + 1 - first);
}

std::string lowered(std::string text) {
    std::transform(text.begin(), text.end(), text.begin(), [](char c) {
        return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    });
    return text;
}

bool containsAny(const std::string& text, const std::vector<std::string>& parts) {
    return std::any_of(parts.begin(), parts.end(),
                       [&](const std::string& part) { return contains(text, part); });
}

bool isNumber(const std::string& text) {
    return !text.empty() && text.find_first_not_of("0123456789") == std::string::npos;
}

bool isOneOf(const std::string& word, const std::string& words) {
    return contains(' ' + words + ' ', ' ' + word + ' ');
}

bool isUtf8(const std::string& text) {
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t length = (text[at] & 0x80) == 0 ? 1 : characterLength(text, at);
        if (length == 0) {
            return false;
        }
        at += length;
    }
    return true;
}

std::string printableLine(const std::string& text) {
    return replaced(printable(text), "\n", "?");
}

std::string printable(const std::string& text) {
    std::string shown;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t length = characterLength(text, at);
        shown += length > 0 ? text.substr(at, length) : text[at] == '\t' ? " " : "?";
        at += std::max<std::size_t>(length, 1);
    }
    return shown;
}

std::string digestOf(const std::string& text) {
    std::uint64_t hash = 14695981039346656037U; // FNV-1a
    for (const char byte : text) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * 1099511628211U;
    }
    return '#' + std::to_string(hash);
}

std::string figure(double points) {
    std::ostringstream text;
    text << points;
    return text.str();
}

} // namespace grader
