// A correct forest as most students write it, with a case for each direction. Its mutants are made
// from the lines between the two marks, which leave out the amounts and the methods that were
// given.

#include "Dog.hpp"

#include <cstdlib>

using namespace std;

const int SIZE = 20;
const int STEP_COST = 2;
const int WALL_COST = 6;

int someStrength() {
    return 2 + rand() % 16;
}

int amountAt(char level) {
    return level == 'e' ? 14 : level == 'm' ? 16 : 18;
}

class Board {
    char board[SIZE][SIZE]; // NOLINT(modernize-avoid-c-arrays)
    int startx, starty, endx, endy;
    char level;
    Dog mydog;
    bool debug;

public:
    Board(char diff, bool d) : level(diff), debug(d) { InitAll(); }

    void InitAll() {
        cout << "Level? ";
        cin >> level;
        mydog.x = startx = rand() % SIZE;
        mydog.y = starty = 0;
        endx = rand() % SIZE;
        endy = SIZE - 1;
        boardConfig();
        addFood();
        addTraps();
        printBoard();
        playGame();
    }

    void playGame() {
        char way = 0;
        for (bool goesOn = true; goesOn && cout << "Way? " && cin >> way;) {
            goesOn = moveDog(way);
            printBoard();
        }
    }

    void boardConfig();
    void printBoard();
    void addFood();
    void addTraps();
    bool moveDog(char c);
};

// Mutants start here.

Dog::Dog() : name("Bramble"), strength(FULL_STRENGTH), x(0), y(0) {}

Dog::Dog(string n) : name(std::move(n)), strength(FULL_STRENGTH), x(0), y(0) {}

bool Dog::changeStrength(int amt) {
    strength += amt;
    printDog();
    if (strength <= 0) {
        die();
        return false;
    }
    return true;
}

void Dog::die() {
    cout << "The forest keeps its guest.\n";
}

void Dog::printDog() {
    cout << name << " has a strength of " << strength << ".\n";
}

void Dog::won() {
    cout << "Out at last!\n";
}

void Dog::reset() {
    strength = FULL_STRENGTH;
    x = 0;
    y = 0;
}

void Board::boardConfig() {
    for (int x = 0; x < SIZE; x++) { // NOLINT(modernize-loop-convert): as a student has it
        for (int y = 0; y < SIZE; y++) {
            board[x][y] = '+';
        }
    }
    for (int brick = 0; brick < amountAt(level); brick++) {
        board[rand() % SIZE][rand() % SIZE] = '|';
        board[rand() % SIZE][rand() % SIZE] = '_';
    }
    board[startx][starty] = 'D';
    board[endx][endy] = 'E';
}

void Board::addFood() {
    int placed = 0;
    while (placed < amountAt(level)) {
        const int x = rand() % SIZE;
        const int y = rand() % SIZE;
        if (board[x][y] == '+') {
            board[x][y] = 'F';
            placed++;
        }
    }
}

void Board::addTraps() {
    int placed = 0;
    while (placed < amountAt(level)) {
        const int x = rand() % SIZE;
        const int y = rand() % SIZE;
        if (board[x][y] == '+') {
            board[x][y] = 'T';
            placed++;
        }
    }
}

void Board::printBoard() {
    mydog.printDog();
    for (int x = 0; x < SIZE; x++) {
        cout << (x == startx ? "->" : "| ");
        for (int y = 0; y < SIZE; y++) {
            if (board[x][y] == '+') {
                cout << "  ";
            } else if (board[x][y] == 'T') {
                cout << (debug ? "T " : "  ");
            } else {
                cout << board[x][y] << ' ';
            }
        }
        cout << (x == endx ? "->\n" : "|\n");
    }
}

bool Board::moveDog(char c) {
    int x = mydog.x;
    int y = mydog.y;
    switch (c) {
    case 'u':
        if (x == 0) {
            return true;
        }
        x--;
        break;
    case 'd':
        if (x == SIZE - 1) {
            return true;
        }
        x++;
        break;
    case 'l':
        if (y == 0) {
            return true;
        }
        y--;
        break;
    default:
        if (y == SIZE - 1) {
            return true;
        }
        y++;
    }
    const char met = board[x][y];
    int change = -STEP_COST;
    if (met == 'F') {
        change = someStrength();
    } else if (met == 'T') {
        change = -someStrength();
    } else if (met == '|' || met == '_') {
        if (mydog.strength <= WALL_COST) {
            return true;
        }
        string reply;
        cout << "Knock it down? ";
        cin >> reply;
        if (reply != "yes") {
            return mydog.changeStrength(-1);
        }
        change = -WALL_COST;
    }
    board[mydog.x][mydog.y] = '+';
    mydog.x = x;
    mydog.y = y;
    board[x][y] = 'D';
    if (met == 'E') {
        mydog.won();
        return false;
    }
    return mydog.changeStrength(change);
}

// Mutants end here.

int main() {
    const Board board('m', false);
    return 0;
}
