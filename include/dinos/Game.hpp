#pragma once

#include <memory>

class Valley;

/// One game in a valley that it owns, so it cannot be copied.
class Game {
public:
    /// Places the player and the dinosaurs at random. Ends the program if that cannot be done.
    Game(int rows, int cols, int nDinos);
    ~Game();

    /// Takes turns until the player wins, loses or quits.
    void play();

private:
    std::unique_ptr<Valley> m_valley;
};
