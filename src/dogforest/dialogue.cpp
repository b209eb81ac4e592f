#include "dogforest/dialogue.hpp"

#include "core/utilities.hpp"
#include "dogforest/questions.hpp"

namespace wilds::dogforest {
namespace {

/// For a question whose choices are in the order of the enum.
template <typename Enum>
std::optional<Enum> askFor(const Question& question, const View* view) {
    const std::optional<Answer> answer = Session::current().ask(question, view);
    if (!answer) {
        return std::nullopt;
    }
    return static_cast<Enum>(*answer);
}

bool asksAboutWall(const Sight& sight, Direction way) {
    return isWall(sight.forest.squares[forestBounds.step(sight.dog, way)]) &&
           canKnockDown(sight.strength);
}

} // namespace

std::optional<Level> askForLevel(Level usual) {
    Question question = levelQuestion;
    question.ifEmpty = answerFor(usual);
    return askFor<Level>(question, nullptr);
}

// The screen is cleared once a turn. A person must still see the board to decide about a wall, so
// on a terminal it is then cleared after that answer.
std::optional<Direction> askForMove(const ForestView& view) {
    const std::optional<Direction> way = askFor<Direction>(moveQuestion, &view);
    if (way && !(asksAboutWall(view.sight(), *way) && isTextOnTerminal())) {
        clearScreen();
    }
    return way;
}

std::optional<AtWall> askAboutWall(const ForestView& view) {
    const std::optional<AtWall> choice = askFor<AtWall>(wallQuestion, &view);
    if (choice && isTextOnTerminal()) {
        clearScreen();
    }
    return choice;
}

bool askToPlayAgain() {
    if (Session::current().ask(againQuestion, nullptr) != yes) {
        return false;
    }
    Session::current().nextRound();
    return true;
}

void announceRound(const Setup& setup, const std::string& name) {
    const std::string level(levelQuestion.nameOf(answerFor(setup.level)));
    Deal deal{"dogforest", {{"level", level}, {"name", name, true}}, Session::current().seed()};
    if (setup.fair) {
        deal.parameters.push_back({"fair"});
    }
    if (setup.debug) {
        deal.parameters.push_back({"debug"});
    }
    if (setup.levelQuestion != LevelQuestion::never) {
        deal.parameters.push_back({"ask-level"});
    }
    Session::current().host().begin(deal);
}

void announceResult(const ForestView& view, bool won) {
    Session::current().host().finish({won, view.sight().moves, view.sight().strength}, view);
}

void sayGoodbye() {
    Session::current().host().farewell("Thanks for playing!");
}

Level levelOf(char letter) {
    const std::optional<Answer> answer = levelQuestion.match({&letter, 1});
    return answer ? levels[indexOf(*answer)] : Level::easy;
}

} // namespace wilds::dogforest
