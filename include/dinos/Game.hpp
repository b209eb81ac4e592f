#pragma once

#include <memory>

class Valley;

/// One game of the valley. A Game owns its Valley, so it cannot be copied.
class Game {
public:
    /// Places the player and the dinosaurs at random. Ends the program if the size is not allowed,
    /// or if `nDinos` dinosaurs cannot be placed.
    Game(int rows, int cols, int nDinos);
    ~Game();

    /// Plays turns until the player wins, loses or quits.
    void play();

private:
    std::unique_ptr<Valley> m_valley;
};
