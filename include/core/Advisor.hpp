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
    /// To put before the reason, where no colour shows them. It ends with a space.
    std::string threats{};
    double level = 0;              ///< of the position, by the game's Measure
    std::string outlook{};         ///< that level, in one short sentence
    std::vector<Mark> wholePlan{}; ///< where `marks` show only its start
};

/// Less regret than this makes no mistake.
inline constexpr double negligibleRegret = 0.04;
/// An answer with less than this is as good as the advisor's. Between the two, it is a slip.
inline constexpr double leastRegret = negligibleRegret / 4;

/// How good a decision was.
struct Verdict {
    double regret = 0; ///< the share of what was at stake that it gave away, 0 to 1
    double risk = 0;   ///< the chance that it ended the game at once
    double level = 0;  ///< before it, by the game's Measure
    std::string text;  ///< what was done

    Chance before{}; ///< with the best answer
    Chance after{};  ///< with this one, before the dice

    std::string better{}; ///< unless it was good: what was better, and why

    double cost = 0;     ///< how much of the level it gave away
    bool gamble = false; ///< another answer was clearly safer for this turn
    bool idle = false;   ///< it changed nothing, and the question is asked again

    bool isGood() const { return regret < leastRegret; }
    bool isMistake() const { return regret >= negligibleRegret; }
};

/// The share of a level that a cost gives away. In a game that is all but lost, little is left to
/// give away, so it is a share of at least 10.
double regretOf(double cost, double level);

/// The figures of a verdict on an answer that kept `kept` of the chance `before`.
Verdict verdictOn(Chance before, double kept);

/// Words, and marks on the squares that they speak of.
struct Remark {
    std::string text;
    std::vector<Mark> marks{};
};

/// One wrong decision, which may have taken several answers to carry out.
struct Lapse {
    std::size_t moment; ///< the number of answers before the first of them
    int turn;
    int lastTurn;
    Verdict verdict;                 ///< on the first, but with the cost and the regret of them all
    Remark plan{};                   ///< what was wrong with it as a whole, if the advisor can say
    std::vector<Mark> betterMarks{}; ///< that go with the verdict's `better`
};

/// A bot that can explain itself.
class Advisor : public Bot {
public:
    virtual Advice advise(const Question& question, const View& view) = 0;
    virtual Verdict judge(const Question& question, const View& view, Answer given) = 0;

    /// Joins those answers that followed one wrong plan. It must have judged their whole game, and
    /// no other.
    virtual std::vector<Lapse> decisionsAmong(std::vector<Lapse> answers) const { return answers; }
};

} // namespace wilds
