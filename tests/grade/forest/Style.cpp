#include "forest/Style.hpp"

#include "forest/Facts.hpp"

#include <algorithm>

namespace grading {
namespace {

int answers = 0;
std::optional<std::string> question;

Style styleFrom(const Facts& learned) {
    Style known{};
    known.open = learned.open.value_or('+');
    known.food = learned.food.value_or('F');
    known.trap = learned.trap.value_or('T');
    known.dog = learned.dog.value_or('D');
    known.exit = learned.exit.value_or('E');
    known.walls = learned.dealsWalls() ? learned.walls.data() : "|";
    known.columnComesFirst = learned.columnComesFirst;
    known.first = learned.first;
    known.last = learned.last;
    known.tracker = learned.tracker.value_or(Tracker::dogFields);
    known.redraws = learned.redraws;
    known.strength = learned.strength;
    return known;
}

} // namespace

const Style& style() {
    static const Style known = styleFrom(facts());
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
    question.reset();
    typeFrom([answer, first] {
        question = question ? question : printed();
        if (answers == 30) {
            needsLook("It keeps asking, and takes neither yes nor no for an answer. It may want "
                      "another move.");
        }
        const std::vector<std::string>& words = wordsFor(answer);
        return words[static_cast<std::size_t>(first + answers++) % words.size()];
    });
}

void answerWith(Answer answer) {
    static const int yes = facts().yes;
    static const int no = facts().no;
    answerWith(answer, answer == Answer::yes ? yes : no);
}

std::optional<std::string> questionAsked() {
    return question;
}

} // namespace grading
