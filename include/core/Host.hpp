#pragma once

#include "core/Deal.hpp"
#include "core/Question.hpp"

namespace wilds {

class View;

/// Whoever is on the other side of a game: a console, a bot, a recording being checked.
class Host {
public:
    virtual ~Host() = default;

    /// Whether anybody reads the plain presentation. If not, the games do not compose it.
    virtual bool printing() const { return false; }
    virtual void print(std::string_view /*text*/) {}

    /// A game is dealt, and its first question comes next.
    virtual void begin(const Deal& /*deal*/) {}

    /// `view` is null when there is no board to see.
    virtual Reply ask(const Question& question, const View* view) = 0;

    /// The game is won or lost. Not called if the player quits.
    virtual void finish(const Outcome& /*outcome*/, const View& /*view*/) {}

    /// The last line of all.
    virtual void farewell(std::string_view /*line*/) {}
};

} // namespace wilds
