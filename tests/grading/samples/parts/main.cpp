#include "Valley.hpp"

#include <map>

const std::map<std::string, int> directions{{"u", 0}, {"d", 1}, {"l", 2}, {"r", 3}};

class Game {
public:
    Game(int rows, int cols, int nDinos) : m_valley(rows, cols) {
        insist(nDinos >= 0 && nDinos <= (rows * cols > 1 ? MAXDINOSAURS : 0));
        m_valley.addPlayer(roll(rows), roll(cols));
        while (m_valley.dinosaurCount() < nDinos) {
            const auto [r, c] = Spot{roll(rows), roll(cols)};
            if (r != m_valley.player()->row() || c != m_valley.player()->col()) {
                m_valley.addDinosaur(r, c);
            }
        }
    }

    void play() {
        Player& player = *m_valley.player();
        m_valley.display("");
        for (std::string line; !player.isDead() && m_valley.dinosaurCount() > 0;) {
            std::cout << "Move (u/d/l/r/su/sd/sl/sr/q or nothing): ";
            if (!std::getline(std::cin, line) || line == "q") {
                return;
            }
            std::string message;
            if (line.empty()) {
                player.stand();
            } else if (directions.count(line) > 0) {
                player.move(directions.at(line));
            } else if (line[0] == 's' && directions.count(line.substr(1)) > 0) {
                message = player.shoot(directions.at(line.substr(1))) ? "Hit!" : "Missed!";
            } else {
                continue;
            }
            m_valley.moveDinosaurs();
            m_valley.display(message);
        }
        std::cout << (player.isDead() ? "You lose.\n" : "You win.\n");
    }

private:
    Valley m_valley;
};

int main() {
    Game(15, 18, 100).play();
}
