#include "recording/Tries.hpp"

#include "core/text.hpp"
#include "platform/files.hpp"
#include "recording/Logbook.hpp"

#include <set>

namespace wilds {
namespace {

constexpr Logbook dayBook{.format = "wilds puzzles",
                          .version = 1,
                          .mostWords = 1,
                          .holds = "puzzle results",
                          .expected = "a puzzle's number, its result and a time"};

/// In the order of Try.
constexpr std::array<std::string_view, 3> tryNames{"", "solved", "missed"};

/// A file may say "halfway" of a puzzle of two moves. That is a miss, unless a later line decides
/// it.
Logbook::Take into(Tries& tries) {
    return [&tries, halfway = std::set<int>()](const Logbook::Entry& entry) mutable {
        const int level = parseNumber<int>(entry.number).value_or(0);
        const bool isHalfway = entry.words[0] == "halfway";
        const auto name =
            std::find(tryNames.begin() + 1, tryNames.end(), isHalfway ? "missed" : entry.words[0]);
        if (level < 1 || level > puzzlesPerDay || name == tryNames.end()) {
            return false;
        }
        if (halfway.erase(level) > 0) {
            tries.results[indexOf(level - 1)] = Try::none;
        }
        if (isHalfway && !tries.isDecided(level)) {
            halfway.insert(level);
        }
        tries.add(level, static_cast<Try>(name - tryNames.begin()), entry.when);
        return true;
    };
}

} // namespace

int Tries::highestSolved() const {
    int level = puzzlesPerDay;
    while (level > 0 && at(level) != Try::solved) {
        --level;
    }
    return level;
}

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
