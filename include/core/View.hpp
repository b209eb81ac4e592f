#pragma once

#include "core/Digest.hpp"
#include "core/Frame.hpp"

namespace wilds {

class Json;

/// Everything that the player can see at one moment of a game, and nothing else. Each way of
/// showing it is worked out only when somebody asks.
class View {
public:
    virtual ~View() = default;

    virtual Frame frame() const = 0;

    /// Short sentences for a screen reader, one to a line.
    virtual std::string description() const = 0;

    /// A digest of the position. Recordings hold it, so it may never change.
    virtual Digest fingerprint() const = 0;

    /// The turns that are complete.
    virtual int turn() const = 0;

    /// What a bot in another language is told.
    virtual void addFacts(Json& json) const = 0;

    /// What the dice last did to the player, such as "a trap of 15". Empty if they had no part.
    virtual std::string misfortune() const { return ""; }

    /// True when what just happened should stop a run of moves typed ahead.
    virtual bool startling() const { return false; }
};

} // namespace wilds
