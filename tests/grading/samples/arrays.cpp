// A correct valley in an old style: arrays, rand and printf. A dinosaur catches the player itself.

#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>

using namespace std;

#define MAXROWS 20
#define MAXCOLS 40
const int MAXDINOSAURS = 170;
const int rowSteps[] = {-1, 1, 0, 0}; // NOLINT(modernize-avoid-c-arrays)
const int colSteps[] = {0, 0, -1, 1}; // NOLINT(modernize-avoid-c-arrays)

class Valley;

class Dinosaur {
    Valley* home;
    int r, c;

public:
    Dinosaur(Valley* vp, int row, int col);
    int row() const { return r; }
    int col() const { return c; }
    void move();
};

class Player {
    Valley* home;
    int r, c;
    int turns{0};
    bool dead{false};

public:
    Player(Valley* vp, int row, int col);
    int row() const { return r; }
    int col() const { return c; }
    int age() const { return turns; }
    bool isDead() const { return dead; }
    void stand() { turns++; }
    void move(int dir);
    bool shoot(int dir);
    void setDead() { dead = true; }
};

class Valley {
    int height, width;
    Player* you{nullptr};
    Dinosaur* herd[MAXDINOSAURS]; // NOLINT(modernize-avoid-c-arrays)
    int count{0};

public:
    Valley(int nRows, int nCols);
    ~Valley();
    int rows() const { return height; }
    int cols() const { return width; }
    Player* player() const { return you; }
    int dinosaurCount() const { return count; }
    int numDinosaursAt(int r, int c) const;
    void display(string msg) const;
    bool addDinosaur(int r, int c);
    bool addPlayer(int r, int c);
    bool destroyDinosaur(int r, int c);
    bool moveDinosaurs();
};

class Game {
    Valley valley;

public:
    Game(int rows, int cols, int nDinos);
    void play();
};

bool inside(const Valley* v, int r, int c) {
    return v != nullptr && r > 0 && c > 0 && r <= v->rows() && c <= v->cols();
}

void stopUnless(bool fine) {
    if (!fine) {
        cerr << "Bad arguments" << endl;
        exit(EXIT_FAILURE);
    }
}

void walk(const Valley* v, int dir, int& r, int& c) {
    if (inside(v, r + rowSteps[dir], c + colSteps[dir])) {
        r += rowSteps[dir];
        c += colSteps[dir];
    }
}

Dinosaur::Dinosaur(Valley* vp, int row, int col) : home{vp}, r{row}, c{col} {
    stopUnless(inside(vp, r, c));
}

void Dinosaur::move() {
    walk(home, rand() % 4, r, c);
    if (home->player()->row() == r && home->player()->col() == c) {
        home->player()->setDead();
    }
}

Player::Player(Valley* vp, int row, int col) : home{vp}, r{row}, c{col} {
    stopUnless(inside(vp, r, c));
}

void Player::move(int dir) {
    turns++;
    walk(home, dir, r, c);
}

bool Player::shoot(int dir) {
    turns++;
    const bool aimedWell = rand() % 3 == 0;
    for (int i = r, j = c; aimedWell && inside(home, i, j);
         i += rowSteps[dir], j += colSteps[dir]) {
        if (home->destroyDinosaur(i, j)) {
            return true;
        }
    }
    return false;
}

Valley::Valley(int nRows, int nCols) : height(nRows), width(nCols) {
    stopUnless(nRows > 0 && nCols > 0 && nRows <= MAXROWS && nCols <= MAXCOLS);
}

Valley::~Valley() {
    delete you;
    while (count > 0) {
        delete herd[--count];
    }
}

int Valley::numDinosaursAt(int r, int c) const {
    int here = 0;
    for (int k = 0; k < count; k++) {
        here += herd[k]->row() == r && herd[k]->col() == c ? 1 : 0;
    }
    return here;
}

void Valley::display(string msg) const {
    system("clear");
    for (int r = 1; r <= height; r++) {
        char line[MAXCOLS + 1]; // NOLINT(modernize-avoid-c-arrays)
        for (int c = 1; c <= width; c++) {
            const int here = numDinosaursAt(r, c);
            const bool isYours = you != nullptr && you->row() == r && you->col() == c;
            line[c - 1] = isYours ? "@*"[here > 0 ? 1 : 0] : ".D23456789"[here < 9 ? here : 9];
        }
        line[width] = '\0';
        puts(line);
    }
    msg += msg.empty() ? "" : "\n";
    printf("\n\n%sThere are %d dinosaurs remaining.\n", msg.c_str(), count);
    if (you == nullptr) {
        puts("There is no player.");
    } else if (you->age() > 0) {
        printf("The player has lasted %d steps.\n%s", you->age(),
               you->isDead() ? "The player is dead.\n" : "");
    }
}

bool Valley::addDinosaur(int r, int c) {
    if (count == MAXDINOSAURS) {
        return false;
    }
    herd[count++] = new Dinosaur(this, r, c);
    return true;
}

bool Valley::addPlayer(int r, int c) {
    if (you != nullptr) {
        return false;
    }
    you = new Player(this, r, c);
    return true;
}

bool Valley::destroyDinosaur(int r, int c) {
    for (int k = 0; k < count; k++) {
        if (herd[k]->row() == r && herd[k]->col() == c) {
            delete herd[k];
            for (; k < count - 1; k++) {
                herd[k] = herd[k + 1];
            }
            count--;
            return true;
        }
    }
    return false;
}

bool Valley::moveDinosaurs() {
    for (int k = 0; k < count; k++) {
        herd[k]->move();
    }
    return !you->isDead();
}

Game::Game(int rows, int cols, int nDinos) : valley(rows, cols) {
    stopUnless(nDinos >= 0 && nDinos <= MAXDINOSAURS && (nDinos == 0 || rows + cols > 2));
    srand(static_cast<unsigned>(time(nullptr)));
    const int yours = rand() % (rows * cols);
    valley.addPlayer(yours / cols + 1, yours % cols + 1);
    while (valley.dinosaurCount() < nDinos) {
        const int square = rand() % (rows * cols);
        if (square != yours) {
            valley.addDinosaur(square / cols + 1, square % cols + 1);
        }
    }
}

void Game::play() {
    Player& you = *valley.player();
    valley.display("");
    while (!you.isDead() && valley.dinosaurCount() > 0) {
        cout << "Move (u/d/l/r/su/sd/sl/sr/q or nothing): ";
        string typed;
        if (!getline(cin, typed) || typed == "q") {
            return;
        }
        const bool shoots = typed.size() == 2 && typed[0] == 's';
        const int dir =
            typed.empty() ? -1 : static_cast<int>(string("udlr").find(typed[shoots ? 1 : 0]));
        string message;
        if (typed.empty()) {
            you.stand();
        } else if (dir < 0) {
            continue;
        } else if (shoots) {
            message = you.shoot(dir) ? "Hit!" : "Missed!";
        } else {
            you.move(dir);
        }
        valley.moveDinosaurs();
        valley.display(message);
    }
    cout << (you.isDead() ? "You lose." : "You win.") << endl;
}

int main() {
    Game(15, 18, 100).play();
}
