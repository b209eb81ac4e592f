#pragma once

#include "core/Bot.hpp"

namespace wilds {

struct Advice {
    Answer answer{};
    std::string reason;
    std::vector<std::string> details; ///< short lines

    std::vector<Mark> marks; ///< to draw over the board
    std::string marksMeaning;
    std::string marksInWords; ///< empty if the details already say it all

    /// Its first line, which names exactly what to type.
    std::string headline(const Question& question) const {
        return "Hint: " + std::string(question.nameOf(answer));
    }
};

/// How good a decision was.
struct Verdict {
    double regret = 0; ///< how much of the chance of winning it gave away, 0 to 1
    double risk = 0;   ///< the chance that it ended the game at once
    double level = 0;  ///< for the chart
    std::string text;
};

/// Less regret than this is within the advisors' own error.
inline constexpr double negligibleRegret = 0.02;

/// A bot that can explain itself.
class Advisor : public Bot {
public:
    virtual Advice advise(const Question& question, const View& view) = 0;
    virtual Verdict judge(const Question& question, const View& view, Answer given) = 0;

    /// What Verdict::level is.
    virtual std::string_view chartTitle() const = 0;
};

} // namespace wilds
