#pragma once

#include "play/Analysis.hpp"
#include "play/Display.hpp"
#include "play/Puzzle.hpp"

#include <map>

namespace wilds {

enum class Opening : std::uint8_t { playing, atWorstMistake };

/// Steps through a game, with its review if it has an advisor. It is done when the player asks for
/// help, or to play on.
class Viewer final : public Widget {
public:
    /// The analysis must outlive it.
    Viewer(Analysis& analysis, Opening opening, Keyset keyset);

    Canvas draw(WindowSize window, Look look) override;
    Flow press(const Key& key) override;
    WindowSize needs(WindowSize window) const override { return windowFor(m_board, window); }
    std::optional<std::chrono::milliseconds> patience() const override;
    Flow tick() override;

    /// The number of answers before the position that the player wants to play on from, if any.
    std::optional<std::size_t> branch() const { return m_branch; }

private:
    void analyse(std::chrono::milliseconds time);
    std::optional<std::size_t> destinationOf(const Key& key, const std::string& typed) const;
    std::size_t mistakeFromHere(Direction way) const;
    const Analysis::Setback* mistakeHere() const;
    bool isSolved(std::size_t moment) const;
    Puzzle& puzzleHere();
    void tryNextMistake();
    bool passToPuzzle(const Key& key);
    void addReview(Scene& scene) const;
    void addMistake(Scene& scene) const;

    Analysis* m_analysis;
    const PlayedGame* m_game;
    Bounds m_board;
    SpeedControls m_speed;
    std::size_t m_at = 0; ///< the number of answers before the position shown
    std::size_t m_end;
    bool m_seekingMistake; ///< until the analysis is complete, or a key is pressed
    Keyset m_keyset;
    std::map<std::size_t, Puzzle> m_puzzles; ///< by moment, for the mistakes that were opened
    bool m_trying = false; ///< whether the keys make moves in this position's puzzle
    std::string m_typed;
    std::optional<std::size_t> m_branch;
};

/// Shows the viewer and its help until the player leaves, and returns its branch.
std::optional<std::size_t> showViewer(const Display& display, Analysis& analysis, Opening opening);

} // namespace wilds
