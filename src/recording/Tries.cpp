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

std::string versionLine() {
    return concat(triesFormat, ' ', triesVersion);
}

Tries triesIn(const fs::path& file) {
    std::error_code ignored;
    return fs::exists(file, ignored) ? parseTries(readText(file)) : Tries();
}

/// Whether it is the start of a line of ours, which ends before that says all.
bool isStartOfTry(std::string_view line) {
    if (versionLine().starts_with(line)) {
        return true;
    }
    const bool hasLevel = parseNumber<int>(takeWord(line)).has_value();
    takeWord(line); // the result
    const bool hasTime = orderOf(takeWord(line)) != 0;
    return hasLevel && !hasTime && line.empty();
}

void readTry(const Lines& lines, Tries& tries) {
    const std::string line = lowered(lines.line());
    std::string_view rest = line;
    const int level = parseNumber<int>(takeWord(rest)).value_or(0);
    const auto name = std::find(tryNames.begin() + 1, tryNames.end(), takeWord(rest));
    const std::string when(takeWord(rest));
    if (level < 1 || level > puzzleLevels || name == tryNames.end() || orderOf(when) == 0 ||
        !takeWord(rest).empty()) {
        lines.fail("expected a puzzle's number, its result and a time, but found " + excerpt(line));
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
    Tries tries;
    bool hasVersion = false;
    Lines lines(text);
    for (; !lines.line().empty() && !lines.dropIfTorn(isStartOfTry); lines.advance()) {
        // Two terminals that begin a file at once may both write this line.
        if (const std::optional<std::string_view> version = lines.after(triesFormat)) {
            if (parseNumber<int>(*version) != triesVersion) {
                lines.fail("format version " + excerpt(*version) + " needs a newer Wilds");
            }
            hasVersion = true;
        } else if (hasVersion) {
            readTry(lines, tries);
        } else {
            lines.fail("this is not a file of puzzle results; it starts with " +
                       excerpt(lines.line()));
        }
    }
    tries.end = lines.end();
    return tries;
}

Tries loadTries(Day day) {
    const fs::path file = triesFileOf(day);
    return aboutFile(file, [&] { return triesIn(file); });
}

Tries storeTry(Day day, int level, Try result) {
    const fs::path file = triesFileOf(day);
    aboutFile(file, [&] {
        const Tries before = triesIn(file);
        platform::makePrivateFolder(file.parent_path());
        if (before.end.tornLine) {
            fs::resize_file(file, before.end.soundBytes);
        }
        // One write at the end of the file needs no lock, and overwrites no other terminal's try.
        std::ofstream out(file, std::ios::app | std::ios::binary);
        out << concat(before.end.endsLine ? "" : "\n",
                      before.begun.empty() ? versionLine() + '\n' : "", level, ' ',
                      tryNames[indexOf(result)], ' ', timestamp(), '\n');
        if (!out.flush()) {
            throw std::system_error(errno, std::generic_category());
        }
    });
    return loadTries(day);
}

TriesByDay loadAllTries() {
    TriesByDay all;
    for (const fs::path& file : savedFiles(triesFolder)) {
        if (const std::optional<Day> day = dayOf(platform::textOf(file.stem()))) {
            try {
                all.sound.emplace(*day, loadTries(*day));
            } catch (const std::runtime_error& error) {
                all.damaged.emplace(*day, error.what());
            }
        }
    }
    return all;
}

} // namespace wilds
