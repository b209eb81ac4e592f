#include "dogforest/Setup.hpp"

#include "dogforest/questions.hpp"

namespace wilds::dogforest {

Deal dealOf(const Setup& setup, Seed seed) {
    Deal deal{"dogforest",
              {{"level", std::string(levelQuestion.nameOf(answerFor(setup.level)))},
               {"name", setup.name}},
              seed};
    if (setup.fair) {
        deal.settings.push_back({"fair"});
    }
    if (setup.debug) {
        deal.settings.push_back({"debug"});
    }
    if (setup.levelQuestion != LevelQuestion::never) {
        deal.settings.push_back({"ask-level"});
    }
    return deal;
}

} // namespace wilds::dogforest
