#pragma once

namespace wilds {

/// Everything that the player can see at one moment of a game, and nothing else.
class View {
public:
    virtual ~View() = default;

    /// True when what just happened should stop a run of moves typed ahead.
    virtual bool startling() const { return false; }
};

} // namespace wilds
