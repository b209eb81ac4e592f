#include "recording/files.hpp"

#include "core/text.hpp"
#include "core/unicode.hpp"
#include "platform/files.hpp"

#include <algorithm>
#include <array>
#include <fstream>

namespace wilds {
namespace {

namespace fs = std::filesystem;

/// 0 for a name that is not one of ours.
Order orderInName(std::string_view name) {
    constexpr std::string_view pattern = "-00000000-000000";
    const auto fits = [](char letter, char wanted) {
        return wanted == '0' ? letter >= '0' && letter <= '9' : letter == wanted;
    };
    const auto found = std::search(name.begin(), name.end(), pattern.begin(), pattern.end(), fits);
    return orderOf({found, name.end()});
}

} // namespace

std::string nameOf(const fs::path& file) {
    return printable(platform::textOf(file));
}

std::string readText(const fs::path& file) {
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

std::string aboutSkipped(const std::vector<std::string>& files) {
    // The count comes first, since a small window loses the end.
    const std::string count = files.size() > 1 ? concat(files.size(), " files. ") : "";
    return files.empty() ? "" : concat("Skipped ", count, printable(joined(files, ". ")), '.');
}

std::vector<fs::path> savedFiles(std::string_view within) {
    fs::path folder;
    try {
        folder = within.empty() ? platform::stateFolder() : platform::stateFolder() / within;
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

std::vector<fs::path> savedFilesIfAny() {
    try {
        return savedFiles();
    } catch (const std::runtime_error&) {
        return {};
    }
}

bool isInStateFolder(const fs::path& file) {
    try {
        return fs::equivalent(fs::absolute(file).parent_path(), platform::stateFolder());
    } catch (const std::system_error&) {
        return false; // one of the two is not there
    }
}

bool isInUse(const fs::path& file) {
    try {
        const platform::LockedFile lock(file, platform::LockedFile::Mode::reopen);
        return false;
    } catch (const std::system_error& error) {
        return error.code() == std::errc::device_or_resource_busy;
    }
}

fs::path fileNameFor(const Deal& deal, Order order) {
    constexpr std::size_t timeLength = 6; // of hhmmss
    std::string when = std::to_string(order / ordersPerSecond);
    when.insert(when.size() - timeLength, "-");
    return concat(deal.game, '-', when, deal.day ? "-daily-" + dateOf(*deal.day) : "", ".wilds");
}

Order latestNamedOrder() {
    Order latest = 0;
    for (const fs::path& file : savedFiles()) {
        latest = std::max(latest, orderInName(platform::textOf(file.filename())));
    }
    return latest;
}

bool mayBeDailyOf(Day day, const fs::path& file) {
    const std::string date = dateOf(day);
    // Release 1.0 did not put the daily's date in the name, but the day that it was played on.
    const std::string name = platform::textOf(file.filename());
    return orderInName(name) == 0 || name.find(date) != std::string::npos ||
           name.find(replaced(date, "-", "")) != std::string::npos;
}

} // namespace wilds
