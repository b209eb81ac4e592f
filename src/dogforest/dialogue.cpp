#include "dogforest/dialogue.hpp"

#include "core/Session.hpp"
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

} // namespace

std::optional<Level> askForLevel(Level usual) {
    Question question = levelQuestion;
    question.ifEmpty = answerFor(usual);
    return askFor<Level>(question, nullptr);
}

std::optional<Direction> askForMove(const ForestView& view) {
    return askFor<Direction>(moveQuestion, &view);
}

std::optional<AtWall> askAboutWall(const ForestView& view) {
    return askFor<AtWall>(wallQuestion, &view);
}

bool askToPlayAgain() {
    if (Session::current().ask(againQuestion, nullptr) != yes) {
        return false;
    }
    Session::current().nextRound();
    return true;
}

void announceRound(const Setup& setup) {
    Session::current().host().begin(dealOf(setup, Session::current().seed()));
}

void announceResult(const ForestView& view) {
    const Sight& sight = view.sight();
    const Outcome outcome{sight.dog == sight.forest.exit, sight.moves, sight.strength};
    Session::current().host().finish(outcome, view);
}

void sayGoodbye() {
    Session::current().host().farewell("Thanks for playing!");
}

Level levelOf(char letter) {
    const std::optional<Answer> answer = levelQuestion.match({&letter, 1});
    return answer ? levels[indexOf(*answer)] : Level::easy;
}

Deal dealOf(const Setup& setup, Seed seed) {
    Deal deal{"dogforest",
              {{"level", std::string(levelQuestion.nameOf(answerFor(setup.level)))},
               {"name", setup.name, true}},
              seed};
    if (setup.fair) {
        deal.parameters.push_back({"fair"});
    }
    if (setup.debug) {
        deal.parameters.push_back({"debug"});
    }
    if (setup.levelQuestion != LevelQuestion::never) {
        deal.parameters.push_back({"ask-level"});
    }
    return deal;
}

} // namespace wilds::dogforest
