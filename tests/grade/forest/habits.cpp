// The surveys that learn how a solution moves its dog. They follow those of surveys.cpp.

#include "forest/Facts.hpp"
#include "forest/walks.hpp"

#include <algorithm>
#include <map>

namespace grading {
namespace {

constexpr std::array trackers{Tracker::dogFields, Tracker::dogFieldsTurned, Tracker::startFields,
                              Tracker::startFieldsTurned, Tracker::array};

/// Whether it has the dog where a new game does.
bool fitsStart(const Forest& forest, Tracker tracker) {
    const Square at = forest.placeBy(tracker);
    if (!forest.find(style().dog).empty()) {
        return forest.get(at) == style().dog;
    }
    return forest.isInArray(at) && at.col <= style().first.col + 1;
}

void pressKeys(Forest& forest, const std::string& letters) {
    for (const char letter : letters) {
        forest.board.dog().set(Dog::Field::strength, style().strength);
        answerWith(Answer::yes);
        forest.moveDog(letter);
    }
}

/// A game in which two steps any way but left stay on the board. Not every solution has one.
Forest gameWithRoom() {
    Forest forest = Forest::dealt();
    for (int game = 0; game < 20; ++game) {
        const std::vector<Square> dogs = forest.find(style().dog);
        const int row = dogs.empty() ? std::max(forest.board.get(Board::Field::startx),
                                                forest.board.get(Board::Field::starty))
                                     : dogs[0].row;
        if (row > style().first.row + 2 && row < style().last.row - 2) {
            break;
        }
        forest = Forest::dealt();
    }
    return forest;
}

/// How often that letter takes the dog up, in a dozen games.
int stepsUpBy(char letter) {
    int count = 0;
    for (int game = 0; game < 12; ++game) {
        Forest forest = gameWithRoom();
        pressKeys(forest, "r");
        count += takeStep(forest, {letter, up.step, up.dir, up.name}).arrived() ? 1 : 0;
    }
    return count;
}

} // namespace

SURVEY("Whether printBoard changes the array") {
    for (int game = 0; game < 4; ++game) {
        Forest forest = gameWithRoom();
        pressKeys(forest, "r");
        const std::string before = forest.squares();
        forest.picture();
        if (forest.squares() != before) {
            learn(&Facts::redraws, true);
        }
    }
}

SURVEY("Where the dog's place is kept") {
    constexpr int games = 12;
    std::map<Tracker, int> fits;
    std::map<Tracker, int> changes;
    for (int game = 0; game < games; ++game) {
        Forest forest = gameWithRoom();
        std::map<Tracker, Square> starts;
        for (const Tracker tracker : trackers) {
            starts[tracker] = forest.placeBy(tracker);
            fits[tracker] += fitsStart(forest, tracker) ? 1 : 0;
        }
        pressKeys(forest, game % 2 == 0 ? "rd" : "ru");
        for (const Tracker tracker : trackers) {
            changes[tracker] += forest.placeBy(tracker) != starts[tracker] ? 1 : 0;
        }
    }
    for (const Tracker tracker : trackers) {
        if (fits[tracker] > games / 2 && changes[tracker] > 0) {
            learn(&Facts::tracker, tracker);
            return;
        }
    }
}

SURVEY("Whether moveDog works in a way that the grader cannot follow") {
    if (facts().tracker) {
        if (stepsUpBy('u') == 0 && stepsUpBy('w') + stepsUpBy('U') + stepsUpBy('8') > 0) {
            learn(&Facts::takesOtherKeys, true);
        }
        return;
    }
    for (const std::string letters : {"rd", "ru", "RD", "62"}) {
        Forest forest = gameWithRoom();
        const std::string before = withoutDigits(forest.picture());
        for (const char letter : letters) {
            std::size_t asked = 0;
            typeFrom([&] {
                return ++asked % 2 == 1 ? std::string{letter} : "y";
            }); // it may read its own move
            forest.moveDog(letter);
        }
        if (withoutDigits(forest.picture()) != before) {
            learn(&Facts::movesUnseen, true);
        }
    }
}

SURVEY("The word for yes") {
    for (int word = 0; word < static_cast<int>(wordsFor(Answer::yes).size()) && facts().tracker;
         ++word) {
        for (const Step& step : stepsOnto(Ground::wall, 1, {style().strength, Answer::yes, word})) {
            if (step.brokeWall()) {
                learn(&Facts::yes, word);
                return;
            }
        }
    }
}

SURVEY("The word for no") {
    const auto stands = [](const Step& step) { return !step.brokeWall(); };
    for (int word = 0; word < static_cast<int>(wordsFor(Answer::no).size()) && facts().tracker;
         ++word) {
        const std::vector<Step> steps =
            stepsOnto(Ground::wall, 1, {style().strength, Answer::no, word});
        if (std::all_of(steps.begin(), steps.end(), stands)) {
            learn(&Facts::no, word);
            return;
        }
    }
}

SURVEY("Whether the round ends at an exit that only the border marks") {
    if (facts().tracker && !facts().exit) {
        const std::vector<Step> steps = walkTo(Ground::exit, 1);
        if (std::any_of(steps.begin(), steps.end(),
                        [](const Step& step) { return step.endedRightly(); })) {
            learn(&Facts::exit, onlyDrawn);
        }
    }
}

} // namespace grading
