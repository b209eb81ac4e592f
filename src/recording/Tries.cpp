#include "recording/Tries.hpp"

#include "core/lists.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "platform/files.hpp"

#include <fstream>

namespace wilds {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view triesFormat = "wilds puzzles";
constexpr int triesVersion = 1;

/// In the order of Try.
constexpr std::array<std::string_view, 4> tryNames{"", "halfway", "solved", "missed"};

/// They have a folder of their own, since each file among the games is taken for a recording.
constexpr std::string_view triesFolder = "puzzles";

fs::path triesFileOf(Day day) {
    return platform::stateFolder() / triesFolder / (dateOf(day) + ".txt");
}

std::string textIfAny(const fs::path& file) {
    std::error_code ignored;
    return fs::exists(file, ignored) ? readText(file) : "";
}

/// False if it is some other line. Two terminals that begin a file at once may both write it.
bool isVersionLine(std::string_view line, std::size_t number) {
    const std::string_view first = takeWord(line);
    if (concat(first, ' ', takeWord(line)) != triesFormat) {
        return false;
    }
    if (parseNumber<int>(trimmed(line)) != triesVersion) {
        throw RecordingError(number,
                             "format version " + excerpt(trimmed(line)) + " needs a newer Wilds");
    }
    return true;
}

void readTry(std::string_view line, std::size_t number, Tries& tries) {
    std::string_view rest = line;
    const int level = parseNumber<int>(takeWord(rest)).value_or(0);
    const auto name = std::find(tryNames.begin() + 1, tryNames.end(), takeWord(rest));
    const std::string when(takeWord(rest));
    if (level < 1 || level > puzzleLevels || name == tryNames.end() || orderOf(when) == 0 ||
        !takeWord(rest).empty()) {
        throw RecordingError(number,
                             "expected a puzzle's number, its result and a time, but found " +
                                 excerpt(line));
    }
    tries.add(level, static_cast<Try>(name - tryNames.begin()), when);
}

} // namespace

void Tries::add(int level, Try result, const std::string& when) {
    if (!isDecided(level)) {
        results[indexOf(level - 1)] = result;
    }
    if (begun.empty()) {
        begun = when;
    }
}

Tries parseTries(std::string_view text) {
    const std::string tidy = lowered(tidied(text));
    Tries tries;
    bool hasVersion = false;
    std::string_view rest = tidy;
    for (std::size_t number = 1; !rest.empty(); ++number) {
        const std::string_view line = trimmed(takeLine(rest));
        if (line.empty()) {
            continue;
        }
        if (isVersionLine(line, number)) {
            hasVersion = true;
        } else if (hasVersion) {
            readTry(line, number, tries);
        } else {
            throw RecordingError(number, "this is not a file of puzzle results; it starts with " +
                                             excerpt(line));
        }
    }
    return tries;
}

Tries loadTries(Day day) {
    const fs::path file = triesFileOf(day);
    return aboutFile(file, [&] { return parseTries(textIfAny(file)); });
}

Tries storeTry(Day day, int level, Try result) {
    const fs::path file = triesFileOf(day);
    aboutFile(file, [&] {
        const std::string text = textIfAny(file);
        const bool isFirst = parseTries(text).begun.empty();
        platform::makePrivateFolder(file.parent_path());
        // One write at the end of the file needs no lock, and overwrites no other terminal's try.
        std::ofstream out(file, std::ios::app | std::ios::binary);
        out << concat(text.empty() || text.ends_with('\n') ? "" : "\n",
                      isFirst ? concat(triesFormat, ' ', triesVersion, '\n') : "", level, ' ',
                      tryNames[indexOf(result)], ' ', timestamp(), '\n');
        if (!out.flush()) {
            throw std::system_error(errno, std::generic_category());
        }
    });
    return loadTries(day);
}

std::vector<std::string> addPuzzleDays(std::map<Day, DayResult>& days) {
    std::vector<std::string> damaged;
    for (const fs::path& file : savedFiles(triesFolder)) {
        const std::optional<Day> day = dayOf(platform::textOf(file.stem()));
        try {
            const Tries tries = day ? loadTries(*day) : Tries();
            if (day && timingOf(tries.begun, *day) == Timing::onTime) {
                const bool won = tries.count(Try::solved) == puzzleLevels;
                days[*day] = std::max(days[*day], won ? DayResult::won : DayResult::played);
            }
        } catch (const std::runtime_error& error) {
            damaged.emplace_back(error.what());
        }
    }
    return damaged;
}

} // namespace wilds
