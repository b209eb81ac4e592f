#include "Dog.hpp"

#include <cstdlib>

using namespace std;

const int SIDE = 20;

class Board {
    char board[SIDE][SIDE]; // NOLINT(modernize-avoid-c-arrays)
    int startx, starty, endx, endy;
    char level;
    Dog mydog;
    bool debug;

    static int inner() { return 1 + rand() % (SIDE - 2); }
    static bool isFence(int x, int y) { return x <= 0 || y <= 0 || x >= SIDE - 1 || y >= SIDE - 1; }

    void drop(char symbol, int count) {
        while (count > 0) {
            char& square = board[inner()][inner()];
            count -= square == ' ' ? 1 : 0;
            square = square == ' ' ? symbol : square;
        }
    }

public:
    Board(char diff, bool d) : level(diff), debug(d) { InitAll(); }

    void InitAll() {
        cout << "How hard? ";
        cin >> level;
        mydog.x = startx = inner();
        mydog.y = starty = 1;
        endx = inner();
        endy = SIDE - 2;
        boardConfig();
        addFood();
        addTraps();
        printBoard();
        playGame();
    }

    void playGame() {
        for (char way = 0; cout << "Way? " && cin >> way && moveDog(way);) {
            printBoard();
        }
    }

    void boardConfig() {
        for (int x = 0; x < SIDE; x++) {
            for (int y = 0; y < SIDE; y++) {
                board[x][y] = !isFence(x, y) ? ' ' : x % (SIDE - 1) == 0 ? '-' : '|';
            }
        }
        board[startx][starty] = 'D';
        board[endx][endy] = 'E';
        drop('|', level == 'e' ? 30 : 90);
        drop('-', 30);
    }

    void addFood() { drop('F', 18); }
    void addTraps() { drop('T', 10); }

    void printBoard() {
        mydog.printDog();
        for (int x = 0; x < SIDE; x++) { // NOLINT(modernize-loop-convert): as a student has it
            for (int y = 0; y < SIDE; y++) {
                cout << (board[x][y] == 'T' && !debug ? ' ' : board[x][y]);
            }
            cout << '\n';
        }
    }

    bool moveDog(char c) {
        const int x = mydog.x + (c == 'd' ? 1 : 0) - (c == 'u' ? 1 : 0);
        const int y = mydog.y + (c == 'r' ? 1 : 0) - (c == 'l' ? 1 : 0);
        if (isFence(x, y)) {
            return true;
        }
        const char met = board[x][y];
        int change = met == 'F' ? 2 + rand() % 16 : met == 'T' ? -3 - rand() % 15 : -2;
        if (met == '|' || met == '-') {
            char reply = 'n';
            if (mydog.strength <= 6 || !(cout << "Through? " && cin >> reply) || reply != 'y') {
                return true;
            }
            change = -6;
        }
        board[mydog.x][mydog.y] = ' ';
        mydog.x = x;
        mydog.y = y;
        board[x][y] = 'D';
        if (met == 'E') {
            mydog.won();
            return false;
        }
        return mydog.changeStrength(change);
    }
};

int main() {
    const Board board('m', false);
}
