#include "Board.hpp"

#include <cstdlib>
#include <iostream>

using namespace std;

Board::Board(char diff, const string& name, bool d) : level(diff), mydog(name), debug(d) {
    InitAll();
}

void Board::InitAll() {
    for (string again = "yes"; again == "yes" && cout << "Level? " && cin >> level; cin >> again) {
        mydog.x = startx = rand() % size;
        mydog.y = starty = 0;
        endx = rand() % size;
        endy = size - 1;
        boardConfig();
        addFood();
        addTraps();
        playGame();
        cout << "Again? ";
    }
}

void Board::playGame() {
    printBoard();
    for (char c = 0; cout << "Which way? " && cin >> c && moveDog(c);) {
        printBoard();
    }
}

void Board::boardConfig() {
    for (int place = 0; place < size * (planted("short-fill") ? size - 1 : size); place++) {
        board[place / size][place % size] = '+';
    }
    for (int y = 0; y <= size && planted("long-fill"); y++) {
        board[size][y] = '+';
    }
    board[endx][endy] = 'E';
    for (int wall = 0; wall < 10 && !planted("no-walls"); wall++) {
        const int line = rand() % (size / 2) * 2 + 1;
        for (int brick = 0; brick < 9 + 4 * hardness(); brick++) {
            const int along = rand() % size;
            (wall % 2 == 0 ? board[line][along] : board[along][line]) = wall % 2 == 0 ? '_' : '|';
        }
    }
    board[startx][starty] = 'D';
    if (!planted("wall-on-exit")) {
        board[endx][endy] = 'E';
    }
}

void Board::scatter(char symbol, int count) {
    while (count > 0) {
        char& square = board[rand() % size][rand() % size];
        if (square == '+' || (symbol == 'F' && planted("food-anywhere"))) {
            square = symbol;
            count -= symbol == 'T' && planted("endless-traps") ? 0 : 1;
        }
    }
}

void Board::addFood() {
    scatter('F', planted("no-food") ? 0 : size - 2 * hardness());
}

void Board::addTraps() {
    scatter('T', size - 6 - 2 * hardness());
}

void Board::printBoard() {
    mydog.printDog();
    for (int x = 0; x < size; x++) {
        cout << (x == startx ? "->" : "| ");
        for (int y = 0; y < (planted("narrow-print") ? size - 1 : size); y++) {
            const bool hidden = board[x][y] == 'T' && !debug && !planted("traps-show");
            cout << (board[x][y] == '+' || hidden ? ' ' : board[x][y]) << ' ';
        }
        cout << (x == endx ? "->" : "|") << endl;
    }
}

bool Board::enter(int x, int y, int change) {
    board[mydog.x][mydog.y] = planted("trail-of-dogs") ? 'D' : '+';
    mydog.x = x;
    mydog.y = y;
    board[x][y] = 'D';
    return mydog.changeStrength(change) || planted("undead");
}

bool Board::moveDog(char c) {
    const int x = mydog.x + (c == 'd' ? 1 : 0) - (c == 'u' ? 1 : 0);
    const int y = mydog.y + (c == 'r' ? 1 : 0) - (c == 'l' ? 1 : 0);
    if (planted("peek-outside") && board[x][y] == '!') {
        return true;
    }
    if (x < 0 || x >= size || (y < 0 && !planted("open-left")) || y >= size) {
        return true;
    }
    switch (board[x][y]) {
    case 'F':
        return enter(x, y, (planted("sour-food") ? -1 : 1) * (2 + rand() % 16));
    case 'T':
        return enter(x, y, planted("harmless-trap") ? -2 : -2 - rand() % 16);
    case 'E':
        mydog.won();
        return planted("no-exit");
    case '_':
    case '|':
        if (mydog.strength > wallStrength || planted("any-strength")) {
            string reply;
            cout << "Break it? ";
            cin >> reply;
            return reply == "yes" ? enter(x, y, planted("free-wall") ? 0 : -wallStrength)
                                  : mydog.changeStrength(-1);
        }
        return true;
    default:
        return enter(x, y, planted("free-steps") ? 0 : -2);
    }
}
