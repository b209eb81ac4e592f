#include "forest/Style.hpp"

#include <algorithm>

namespace grading {
namespace {

int answers = 0;

char symbolFor(const std::string& fact, char usual) {
    return static_cast<char>(recall(fact, usual));
}

Style recallStyle() {
    Style known{};
    known.open = symbolFor("open", '+');
    known.food = symbolFor("food", 'F');
    known.trap = symbolFor("trap", 'T');
    known.dog = symbolFor("dog", 'D');
    known.exit = symbolFor("exit", 'E');
    for (int wall = 0; wall < recall("walls", 0); ++wall) {
        known.walls += symbolFor("wall" + std::to_string(wall), '|');
    }
    known.walls = known.walls.empty() ? "|" : known.walls;
    known.columnComesFirst = recall("columnComesFirst", 0) != 0;
    known.first = {recall("firstRow", 0), recall("firstCol", 0)};
    known.last = {recall("lastRow", 19), recall("lastCol", 19)};
    known.tracker = static_cast<Tracker>(recall("tracker", 0));
    known.redraws = recall("redraws", 0) != 0;
    known.strength = recall("strength", 50);
    return known;
}

} // namespace

const Style& style() {
    static const Style known = recallStyle();
    return known;
}

const std::vector<std::string>& wordsFor(Answer answer) {
    // Some skip the newline that reading the move has left in cin, so the last two have one.
    static const std::vector<std::string> yes{"yes", "y", "Y", "Yes", "YES", "1", "\nyes", "\ny"};
    static const std::vector<std::string> no{"no", "n", "N", "No", "NO", "0", "2", "\nno", "\nn"};
    return answer == Answer::yes ? yes : no;
}

void answerWith(Answer answer, int first) {
    answers = 0;
    typeFrom([answer, first] {
        if (answers == 30) {
            needsLook("It keeps asking, and takes neither yes nor no for an answer. It may want "
                      "another move.");
        }
        const std::vector<std::string>& words = wordsFor(answer);
        return words[static_cast<std::size_t>(first + answers++) % words.size()];
    });
}

void answerWith(Answer answer) {
    static const int yes = recall("yes", 0);
    static const int no = recall("no", 0);
    answerWith(answer, answer == Answer::yes ? yes : no);
}

int answersGiven() {
    return answers;
}

} // namespace grading
