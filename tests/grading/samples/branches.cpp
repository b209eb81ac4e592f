// A correct valley as most students write it, with a branch for each direction. Its mutants are
// made from the lines between the two marks.

#include <cstdlib>
#include <iostream>
#include <random>
#include <string>

using namespace std;

const int MAXROWS = 20;
const int MAXCOLS = 40;
const int MAXDINOSAURS = 170;
const int UP = 0;
const int DOWN = 1;
const int LEFT = 2;
const int RIGHT = 3;

class Valley;

class Dinosaur {
public:
    Dinosaur(Valley* vp, int r, int c);
    int row() const;
    int col() const;
    void move();

private:
    Valley* m_valley;
    int m_row;
    int m_col;
};

class Player {
public:
    Player(Valley* vp, int r, int c);
    int row() const;
    int col() const;
    int age() const;
    bool isDead() const;
    void stand();
    void move(int dir);
    bool shoot(int dir);
    void setDead();

private:
    Valley* m_valley;
    int m_row;
    int m_col;
    int m_age = 0;
    bool m_dead = false;
};

class Valley {
public:
    Valley(int nRows, int nCols);
    ~Valley();
    int rows() const;
    int cols() const;
    Player* player() const;
    int dinosaurCount() const;
    int numDinosaursAt(int r, int c) const;
    void display(string msg) const;
    bool addDinosaur(int r, int c);
    bool addPlayer(int r, int c);
    bool destroyDinosaur(int r, int c);
    bool moveDinosaurs();

private:
    int m_rows;
    int m_cols;
    Player* m_player = nullptr;
    Dinosaur* m_herd[MAXDINOSAURS]; // NOLINT(modernize-avoid-c-arrays)
    int m_count = 0;
};

class Game {
public:
    Game(int rows, int cols, int nDinos);
    ~Game();
    void play();

private:
    Valley* m_valley;
};

#ifndef SCRIPTED_DICE
int randInt(int low, int high) {
    static mt19937 generator(random_device{}());
    return low + static_cast<int>(generator() % static_cast<unsigned>(high - low + 1));
}
#endif

void giveUp() {
    cout << "That cannot be made.\n";
    exit(1);
}

// Mutants start here.

int decodeDirection(char dir) {
    switch (dir) {
    case 'u':
        return UP;
    case 'd':
        return DOWN;
    case 'l':
        return LEFT;
    case 'r':
        return RIGHT;
    default:
        return -1;
    }
}

Dinosaur::Dinosaur(Valley* vp, int r, int c) : m_valley(vp), m_row(r), m_col(c) {
    if (vp == nullptr || r < 1 || c < 1 || r > vp->rows() || c > vp->cols()) {
        giveUp();
    }
}

int Dinosaur::row() const {
    return m_row;
}

int Dinosaur::col() const {
    return m_col;
}

void Dinosaur::move() {
    switch (randInt(0, 3)) {
    case UP:
        if (m_row > 1) {
            m_row--;
        }
        break;
    case DOWN:
        if (m_row < m_valley->rows()) {
            m_row++;
        }
        break;
    case LEFT:
        if (m_col > 1) {
            m_col--;
        }
        break;
    default:
        if (m_col < m_valley->cols()) {
            m_col++;
        }
    }
}

Player::Player(Valley* vp, int r, int c) : m_valley(vp), m_row(r), m_col(c) {
    if (vp == nullptr || r < 1 || c < 1 || r > vp->rows() || c > vp->cols()) {
        giveUp();
    }
}

int Player::row() const {
    return m_row;
}

int Player::col() const {
    return m_col;
}

int Player::age() const {
    return m_age;
}

bool Player::isDead() const {
    return m_dead;
}

void Player::setDead() {
    m_dead = true;
}

void Player::stand() {
    m_age++;
}

void Player::move(int dir) {
    m_age++;
    if (dir == UP && m_row > 1) {
        m_row--;
    } else if (dir == DOWN && m_row < m_valley->rows()) {
        m_row++;
    } else if (dir == LEFT && m_col > 1) {
        m_col--;
    } else if (dir == RIGHT && m_col < m_valley->cols()) {
        m_col++;
    }
}

bool Player::shoot(int dir) {
    m_age++;
    if (randInt(1, 3) > 1) {
        return false;
    }
    switch (dir) {
    case UP:
        for (int r = m_row - 1; r >= 1; r--) {
            if (m_valley->numDinosaursAt(r, m_col) > 0) {
                return m_valley->destroyDinosaur(r, m_col);
            }
        }
        break;
    case DOWN:
        for (int r = m_row + 1; r <= m_valley->rows(); r++) {
            if (m_valley->numDinosaursAt(r, m_col) > 0) {
                return m_valley->destroyDinosaur(r, m_col);
            }
        }
        break;
    case LEFT:
        for (int c = m_col - 1; c >= 1; c--) {
            if (m_valley->numDinosaursAt(m_row, c) > 0) {
                m_valley->destroyDinosaur(m_row, c);
                return true;
            }
        }
        break;
    default:
        for (int c = m_col + 1; c <= m_valley->cols(); c++) {
            if (m_valley->numDinosaursAt(m_row, c) > 0) {
                m_valley->destroyDinosaur(m_row, c);
                return true;
            }
        }
    }
    return false;
}

Valley::Valley(int nRows, int nCols) : m_rows(nRows), m_cols(nCols) {
    if (nRows < 1 || nCols < 1 || nRows > MAXROWS || nCols > MAXCOLS) {
        giveUp();
    }
}

Valley::~Valley() {
    delete m_player;
    for (int k = 0; k < m_count; k++) {
        delete m_herd[k];
    }
}

int Valley::rows() const {
    return m_rows;
}

int Valley::cols() const {
    return m_cols;
}

Player* Valley::player() const {
    return m_player;
}

int Valley::dinosaurCount() const {
    return m_count;
}

int Valley::numDinosaursAt(int r, int c) const {
    int here = 0;
    for (int k = 0; k < m_count; k++) {
        if (m_herd[k]->row() == r && m_herd[k]->col() == c) {
            here++;
        }
    }
    return here;
}

void Valley::display(string msg) const {
    for (int r = 1; r <= m_rows; r++) {
        for (int c = 1; c <= m_cols; c++) {
            const int here = numDinosaursAt(r, c);
            char symbol = '9';
            switch (here) {
            case 0:
                symbol = '.';
                break;
            case 1:
                symbol = 'D';
                break;
            default:
                if (here < 9) {
                    symbol = static_cast<char>('0' + here);
                }
            }
            if (m_player != nullptr && m_player->row() == r && m_player->col() == c) {
                symbol = here > 0 ? '*' : '@';
            }
            cout << symbol;
        }
        cout << '\n';
    }
    msg += msg.empty() ? "" : "\n";
    cout << "\n\n" << msg << "There are " << m_count << " dinosaurs remaining.\n";
    if (m_player == nullptr) {
        cout << "There is no player.\n";
        return;
    }
    if (m_player->age() > 0) {
        cout << "The player has lasted " << m_player->age() << " steps.\n";
    }
    if (m_player->isDead()) {
        cout << "The player is dead.\n";
    }
}

bool Valley::addDinosaur(int r, int c) {
    if (m_count >= MAXDINOSAURS) {
        return false;
    }
    m_herd[m_count] = new Dinosaur(this, r, c);
    m_count++;
    return true;
}

bool Valley::addPlayer(int r, int c) {
    if (m_player != nullptr) {
        return false;
    }
    m_player = new Player(this, r, c);
    return true;
}

bool Valley::destroyDinosaur(int r, int c) {
    for (int k = 0; k < m_count; k++) {
        if (m_herd[k]->row() == r && m_herd[k]->col() == c) {
            delete m_herd[k];
            m_herd[k] = m_herd[m_count - 1];
            m_count--;
            return true;
        }
    }
    return false;
}

bool Valley::moveDinosaurs() {
    for (int k = 0; k < m_count; k++) {
        m_herd[k]->move();
    }
    if (numDinosaursAt(m_player->row(), m_player->col()) > 0) {
        m_player->setDead();
    }
    return !m_player->isDead();
}

Game::Game(int rows, int cols, int nDinos) : m_valley(new Valley(rows, cols)) {
    if (nDinos < 0 || nDinos > MAXDINOSAURS || (rows == 1 && cols == 1 && nDinos > 0)) {
        giveUp();
    }
    const int row = randInt(1, rows);
    const int col = randInt(1, cols);
    m_valley->addPlayer(row, col);
    while (m_valley->dinosaurCount() < nDinos) {
        const int r = randInt(1, rows);
        const int c = randInt(1, cols);
        if (r != row || c != col) {
            m_valley->addDinosaur(r, c);
        }
    }
}

Game::~Game() {
    delete m_valley;
}

void Game::play() {
    Player* you = m_valley->player();
    m_valley->display("");
    while (!you->isDead() && m_valley->dinosaurCount() > 0) {
        string line;
        string message;
        if (!getline(cin, line) || line == "q") {
            return;
        }
        if (line.empty()) {
            you->stand();
        } else if (decodeDirection(line[0]) >= 0) {
            you->move(decodeDirection(line[0]));
        } else if (line[0] == 's' && decodeDirection(line[1]) >= 0) {
            message = you->shoot(decodeDirection(line[1])) ? "Hit!" : "Missed!";
        } else {
            continue;
        }
        m_valley->moveDinosaurs();
        m_valley->display(message);
    }
    cout << (you->isDead() ? "You lose.\n" : "You win.\n");
}

// Mutants end here.

int main() {
    Game(15, 18, 100).play();
    return 0;
}
