#include "recording/Tries.hpp"

#include "core/text.hpp"
#include "platform/files.hpp"
#include "recording/Logbook.hpp"

namespace wilds {
namespace {

constexpr Logbook dayBook{"wilds puzzles", 1, "puzzle results",
                          "a puzzle's number, its result and a time"};

/// In the order of Try.
constexpr std::array<std::string_view, 4> tryNames{"", "halfway", "solved", "missed"};

Logbook::Take into(Tries& tries) {
    return [&tries](const Logbook::Entry& entry) {
        const int level = parseNumber<int>(entry.number).value_or(0);
        const auto name = std::find(tryNames.begin() + 1, tryNames.end(), entry.word);
        if (level < 1 || level > puzzleLevels || name == tryNames.end()) {
            return false;
        }
        tries.add(level, static_cast<Try>(name - tryNames.begin()), entry.when);
        return true;
    };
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
    dayBook.parse(text, into(tries));
    return tries;
}

Tries loadTries(Day day) {
    Tries tries;
    dayBook.load(dateOf(day), into(tries));
    return tries;
}

Tries storeTry(Day day, int level, Try result) {
    Tries before;
    dayBook.add(dateOf(day), concat(level, ' ', tryNames[indexOf(result)]), into(before));
    return loadTries(day);
}

TriesByDay loadAllTries() {
    TriesByDay all;
    for (const std::filesystem::path& file : savedFiles(Logbook::folder)) {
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
