#pragma once

#include "play/Analysis.hpp"
#include "play/Display.hpp"
#include "play/ExerciseAttempt.hpp"

#include <map>

namespace wilds {

enum class Opening : std::uint8_t { playing, atWorstMistake };

/// Steps through a game, with its review if it has an advisor. It is done when the player has a
/// wish that it cannot grant by itself.
class Viewer final : public Widget {
public:
    enum class Wish : std::uint8_t { help, advice, playOn };

    /// A review that takes longer to judge shows the board meanwhile.
    static constexpr std::chrono::milliseconds longestOpening{250};

    /// The analysis must outlive it.
    Viewer(Analysis& analysis, Opening opening, Keyset keyset,
           BetterMoves betterMoves = BetterMoves::shown);

    Canvas draw(WindowSize window, Look look) override;
    Flow press(const Key& key) override;
    WindowSize needs(WindowSize window) const override { return windowFor(m_board, window); }
    std::optional<std::chrono::milliseconds> patience() const override;
    Flow tick() override;

    Wish wish() const { return m_wish; }
    /// Shows the better moves from now on, starting with the one that was wished for.
    void grantAdvice();
    /// The number of answers before the position to play on from.
    std::size_t branch() const;

private:
    void analyse(std::chrono::milliseconds time);
    void goToWorstMistake();
    void catchUpWith(const Key& key);
    std::optional<std::size_t> destinationOf(const Key& key, const std::string& typed) const;
    std::size_t mistakeFromHere(Direction way) const;
    const Analysis::Setback* mistakeHere() const;
    bool isSolved(std::size_t moment) const;
    ExerciseAttempt& attemptHere();
    void tryNextMistake();
    bool passToAttempt(const Key& key);
    void addReview(Scene& scene) const;
    void addMistake(Scene& scene) const;

    Analysis* m_analysis;
    const PlayedGame* m_game;
    Bounds m_board;
    SpeedControls m_speed;
    std::size_t m_at = 0; ///< the number of answers before the position shown
    std::size_t m_end;
    bool m_seekingMistake; ///< until the analysis is complete, or a key is pressed
    bool m_justOpened;     ///< as a review, and no key has been pressed
    Keyset m_keyset;
    std::map<std::size_t, ExerciseAttempt>
        m_attempts;        ///< by moment, for the mistakes that were opened
    bool m_trying = false; ///< whether the keys make moves in this position's puzzle
    std::string m_typed;
    BetterMoves m_betterMoves;
    Wish m_wish = Wish::help;
    Key m_wishKey;
};

/// Shows the viewer and its help until the player leaves or wants to play on, and then returns its
/// branch. `allowsAdvice` is asked if better moves are withheld.
std::optional<std::size_t> showViewer(const Display& display, Viewer& viewer,
                                      const std::function<bool()>& allowsAdvice = nullptr);

} // namespace wilds
