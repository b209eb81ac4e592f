#pragma once

// A rule of the valley is a check of one scene against what the assignment allows. It is tried on
// hundreds of scenes, and one that fails is shrunk before the student is shown it.

#include "trial/trial.hpp"
#include "valley/classes.hpp"

namespace grading {

inline constexpr int patience = 80; ///< a correct shot misses this often once in 10^14 tries

struct Scene {
    int rows;
    int cols;
    Square player;
    std::vector<Square> dinosaurs{}; ///< in the order in which they are added
    Move move = up;                  ///< for a call that takes a direction
    Square target{1, 1};             ///< for a call that takes a square

    bool isInside(Square at) const;
    /// Where a step from there ends.
    Square stepFrom(Square at, const Move& way) const;
    int countAt(Square at) const;
    bool isCaught() const { return countAt(player) > 0; }
    /// Takes one away from there, if there is one.
    void remove(Square at);
    /// The rows of its display, each with its line end.
    std::string board() const;

    /// The solution's own, with all of these in it.
    Valley build() const;
    /// Compares the solution's counts, in all and on every square.
    void expectCounts(const Valley& valley, const std::string& when) const;
    /// The same, unless its counting is itself wrong.
    void expectDinosaurs(const Valley& valley, const std::string& when) const;
};

using Check = std::function<void(const Scene&)>;

/// If the check fails, the trial ends with the smallest scene that is found to fail it too.
void tryScene(Scene scene, const Check& check);
/// Tall, wide and tiny valleys, with stacks of dinosaurs, and most things near an edge or in line.
void tryScenes(const Check& check, int count = 200);
/// Those of them with no dinosaur on the player's square, which has rules of its own.
void tryScenesApart(const Check& check, int count = 200);

/// Whether valleys that were just built are read rightly in that way. If not, the rule is excused.
bool areRead(const char* otherwise, const std::function<void(const Scene&, const Valley&)>& read);
/// Likewise, by dinosaurCount and numDinosaursAt.
bool canCount();

template <typename Creature>
Square squareOf(const Creature& creature) {
    return {creature.row(), creature.col()};
}

} // namespace grading
