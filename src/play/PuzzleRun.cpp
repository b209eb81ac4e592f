#include "play/PuzzleRun.hpp"

#include "catalog/Puzzle.hpp"
#include "core/text.hpp"

namespace wilds {

int levelAfter(RunTry result) {
    return std::clamp(result.level + (result.streak > 0 ? 1 : -1), 1, highestLevel);
}

RunTry PuzzleRun::add(bool right) {
    ++tried;
    solved += right ? 1 : 0;
    streak = right ? streak + 1 : 0;
    longest = std::max(longest, streak);
    const RunTry result{level, streak};
    level = levelAfter(result);
    return result;
}

std::string PuzzleRun::inWords() const {
    std::string text = concat("You solved ", solved, " of ", tried, " at the first try");
    if (longest > 0) {
        text += concat(", with a streak of ", longest);
    }
    if (record && longest > *record) {
        return text + ", your best yet!";
    }
    return text + (record > 0 ? concat(". Your best streak is ", *record, '.') : ".");
}

} // namespace wilds
