#include "recording/shelf.hpp"

#include "core/unicode.hpp"
#include "platform/files.hpp"

#include <algorithm>
#include <array>
#include <fstream>

namespace wilds {

namespace fs = std::filesystem;

std::string nameOf(const fs::path& file) {
    return printable(platform::textOf(file));
}

std::string readRecordingText(const fs::path& file) {
    std::array<char, 16384> buffer;
    errno = 0;
    std::ifstream in(file, std::ios::binary);
    std::string text;
    while (in) {
        in.read(buffer.data(), buffer.size());
        text.append(buffer.data(), static_cast<std::size_t>(in.gcount()));
        if (text.size() > mostBytes) {
            throw std::runtime_error("too large: " + answerLimitText());
        }
    }
    // Libraries differ on whether reading a folder fails, or merely gives nothing.
    std::error_code ignored;
    if (!in.eof() || (text.empty() && fs::is_directory(file, ignored))) {
        throw std::system_error(errno != 0 ? errno : EIO, std::generic_category());
    }
    return text;
}

std::vector<fs::path> savedFiles() {
    fs::path folder;
    try {
        folder = platform::stateFolder();
    } catch (const std::system_error&) {
        return {}; // with no home, nothing was saved
    }
    std::vector<fs::path> files;
    std::error_code error;
    fs::directory_iterator entries(folder, error);
    if (error && error != std::errc::no_such_file_or_directory &&
        error != std::errc::not_a_directory) {
        throw std::system_error(error, nameOf(folder));
    }
    for (const fs::directory_entry& entry : entries) {
        if (entry.is_regular_file(error) && entry.path().filename().native().front() != '.') {
            files.push_back(entry.path());
        }
    }
    return files;
}

std::vector<fs::path> savedFilesByAge() {
    std::vector<std::pair<fs::file_time_type, fs::path>> dated;
    for (fs::path& file : savedFiles()) {
        std::error_code ignored;
        const fs::file_time_type time = fs::last_write_time(file, ignored);
        dated.emplace_back(time, std::move(file));
    }
    std::sort(dated.rbegin(), dated.rend());
    std::vector<fs::path> files;
    files.reserve(dated.size());
    for (auto& entry : dated) {
        files.push_back(std::move(entry.second));
    }
    return files;
}

} // namespace wilds
