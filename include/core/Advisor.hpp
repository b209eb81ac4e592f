#pragma once

#include "core/Bot.hpp"
#include "core/View.hpp"

namespace wilds {

/// A chance of winning.
struct Chance {
    double value = 0;
    bool exact = false;

    /// Such as "66.67%", or "about 67%" for an estimate.
    std::string inWords() const;
    /// An estimate never claims to be certain.
    double claimed() const { return exact ? value : std::clamp(value, 0.001, 0.999); }
};

struct Advice {
    Answer answer{};
    std::string reason;
    std::vector<std::string> details; ///< short lines

    std::vector<Mark> marks;  ///< to draw over the board
    std::string marksInWords; ///< empty if the details already say it all
    Chance chance{};          ///< the details say it too

    std::string move{}; ///< such as "Step right."
    std::string gist{}; ///< the reason in one short sentence
};

/// Less regret than this is within the advisors' own error.
inline constexpr double negligibleRegret = 0.04;

/// How good a decision was.
struct Verdict {
    double regret = 0; ///< the share of what was at stake that it gave away, 0 to 1
    double risk = 0;   ///< the chance that it ended the game at once
    double level = 0;  ///< before it: the chance of winning in percent, or the score to expect
    std::string text;  ///< what was done

    Chance before{}; ///< with the best answer
    Chance after{};  ///< with this one, before the dice

    std::string better{}; ///< for a mistake: what was better, and why

    double cost = 0;     ///< how much of the level it gave away
    bool gamble = false; ///< another answer was clearly safer for this turn
    bool idle = false;   ///< it changed nothing, and the question is asked again

    bool isMistake() const { return regret >= negligibleRegret; }
};

/// The figures of a verdict on an answer that kept `kept` of the chance `before`. In a game that is
/// all but lost, little is left to give away, so regret is a share of a chance of at least 10%.
Verdict verdictOn(Chance before, double kept);

/// A bot that can explain itself.
class Advisor : public Bot {
public:
    virtual Advice advise(const Question& question, const View& view) = 0;
    virtual Verdict judge(const Question& question, const View& view, Answer given) = 0;
};

} // namespace wilds
