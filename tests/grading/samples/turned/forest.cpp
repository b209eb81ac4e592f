#include "Dog.hpp"

#include <array>
#include <cstdlib>
#include <ctime>
#include <iostream>

class Board {
public:
    explicit Board(bool d) : debug(d) { InitAll(); }

private:
    void InitAll() {
        std::cout << "Your dog's name, and a level: ";
        std::cin >> mydog.name >> level;
        mydog.y = starty = std::rand() % size;
        endy = std::rand() % size;
        boardConfig();
        addFood();
        addTraps();
        char way = 0;
        do {
            std::system("clear");
            printBoard();
        } while (std::cin >> way && moveDog(way));
    }

    void put(char symbol, int count) {
        std::srand(static_cast<unsigned>(std::time(nullptr) + symbol));
        for (int i = 0; i < count; ++i) {
            const int x = 1 + std::rand() % (size - 2);
            board[std::rand() % size][x] = symbol;
        }
    }

    void boardConfig() {
        for (auto& row : board) {
            row.fill('.');
        }
        put('#', level == 'e' ? 40 : 90);
    }
    void addFood() { put('%', 25); }
    void addTraps() { put('^', 8); }

    void printBoard() const {
        for (int y = 0; y < size; ++y) {
            for (int x = 0; x < size; ++x) {
                char symbol = board[y][x] == '^' && !debug ? '.' : board[y][x];
                symbol = x == endx && y == endy ? 'E' : symbol;
                symbol = x == mydog.x && y == mydog.y ? 'D' : symbol;
                std::cout << (symbol == '%' ? "\x1B[32m%\x1B[0m" : std::string{symbol});
            }
            std::cout << '\n';
        }
        mydog.printDog();
    }

    bool saysYes() const {
        char reply = 0;
        while (reply != 'Y' && reply != 'N' && std::cout << "Break it (Y/N)? " &&
               std::cin >> reply) {
        }
        return reply == 'Y';
    }

    bool moveDog(char c) {
        const int x = mydog.x + (c == 'r' ? 1 : c == 'l' ? -1 : 0);
        const int y = mydog.y + (c == 'd' ? 1 : c == 'u' ? -1 : 0);
        if (x < 0 || y < 0 || x == size || y == size) {
            return mydog.changeStrength(-1);
        }
        const char met = board[y][x];
        if (met == '#' && (mydog.strength < wallStrength || !saysYes())) {
            return true;
        }
        board[y][x] = '.';
        mydog.x = x;
        mydog.y = y;
        if (x == endx && y == endy) {
            mydog.won();
            return false;
        }
        const int luck = 1 + std::rand() % 12;
        return mydog.changeStrength(-3 + (met == '%'   ? luck
                                          : met == '^' ? -luck
                                          : met == '#' ? -wallStrength
                                                       : 0));
    }

    static constexpr int size = 20;
    std::array<std::array<char, size>, size> board{};
    int wallStrength = 10;
    int startx = 0;
    int starty = 0;
    int endx = size - 1;
    int endy = 0;
    char level = 'e';
    Dog mydog;
    bool debug;
};

int main() {
    const Board board(false);
}
