// A single-file solution, to try the grading on. It is correct unless the environment variable
// FAULT names some of the faults that are planted in it.

#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <iterator>
#include <random>
#include <set>
#include <sstream>
#include <string>
#include <vector>

using namespace std;

const int MAXROWS = 20;
const int MAXCOLS = 40;
const int MAXDINOSAURS = 170;
const int UP = 0;
const int DOWN = 1;
const int LEFT = 2;
const int RIGHT = 3;

bool planted(const char* fault) {
    static const set<string, less<>> chosen = [] {
        istringstream words(getenv("FAULT") != nullptr ? getenv("FAULT") : "");
        return set<string, less<>>(istream_iterator<string>(words), {});
    }();
    return chosen.count(fault) > 0;
}

int randInt(int low, int high) {
    static mt19937 generator(random_device{}());
    return uniform_int_distribution<>(low, high)(generator);
}

int decodeDirection(char dir) {
    return static_cast<int>(string("udlr").find(dir));
}

void require(bool holds, const char* fault) {
    if (!holds && !planted(fault)) {
        cout << "That cannot be made.\n";
        exit(planted("exit-zero") ? 0 : 1);
    }
}

class Valley;

bool isInside(const Valley* valley, int r, int c);

/// False, with nothing changed, at a wall.
bool step(const Valley& valley, int dir, int& r, int& c);

class Dinosaur {
public:
    Dinosaur(Valley* vp, int r, int c) : m_valley(vp), m_row(r), m_col(c) {
        require(isInside(vp, r, c), "any-dinosaur");
    }
    int row() const { return m_row; }
    int col() const { return m_col; }
    void move() {
        for (bool done = false; !done;) {
            const int dir = randInt(0, planted("three-ways") ? 2 : 3);
            done = (dir == LEFT && planted("never-left")) || step(*m_valley, dir, m_row, m_col) ||
                   !planted("retry-at-wall");
        }
    }

private:
    Valley* m_valley;
    int m_row;
    int m_col;
};

class Player {
public:
    Player(Valley* vp, int r, int c) : m_valley(vp), m_row(r), m_col(c) {
        require(isInside(vp, r, c), "any-player");
    }
    int row() const { return m_row; }
    int col() const { return m_col; }
    int age() const { return m_age; }
    bool isDead() const { return m_dead; }
    void setDead() { m_dead = true; }
    void stand() { ++m_age; }
    void move(int dir) {
        m_age += step(*m_valley, dir, m_row, m_col) || !planted("ageless-bump") ? 1 : 0;
    }
    bool shoot(int dir);

private:
    Valley* m_valley;
    int m_row;
    int m_col;
    int m_age = 0;
    bool m_dead = false;
};

class Valley {
public:
    Valley(int nRows, int nCols) : m_rows(nRows), m_cols(nCols) {
        require(nRows >= 1 && nRows <= MAXROWS && nCols >= 1 && nCols <= MAXCOLS, "any-valley");
    }
    ~Valley() {
        delete (planted("leak-player") ? nullptr : m_player);
        for (const Dinosaur* dinosaur : m_herd) {
            const bool isLast = dinosaur->row() == m_rows || dinosaur->col() == m_cols;
            delete (isLast && planted("leak-last-row") ? nullptr : dinosaur);
        }
    }
    int rows() const { return m_rows; }
    int cols() const { return m_cols; }
    Player* player() const { return m_player; }
    int dinosaurCount() const { return static_cast<int>(m_herd.size()); }
    int numDinosaursAt(int r, int c) const {
        int here;
        if (!planted("unset-count")) {
            here = 0;
        }
        for (const Dinosaur* one : m_herd) {
            here += one->row() == r && one->col() == c ? 1 : 0;
        }
        return here;
    }

    bool addPlayer(int r, int c) {
        if (m_player != nullptr) {
            return false;
        }
        m_player = new Player(this, r, c);
        return true;
    }

    bool addDinosaur(int r, int c) {
        if (dinosaurCount() == MAXDINOSAURS + (planted("one-too-many") ? 1 : 0)) {
            return false;
        }
        if (planted("not-on-player") && m_player != nullptr && m_player->row() == r &&
            m_player->col() == c) {
            return false;
        }
        m_arrivals[dinosaurCount() % MAXDINOSAURS + (planted("past-end") ? 1 : 0)] = r;
        m_herd.insert(m_herd.begin(), new Dinosaur(this, r, c)); // not the order that Wilds keeps
        return true;
    }

    bool destroyDinosaur(int r, int c) {
        for (auto one = m_herd.begin(); one != m_herd.end(); ++one) {
            if ((*one)->row() == r && ((*one)->col() == c || planted("row-only"))) {
                delete (planted("leak-destroyed") ? nullptr : *one);
                if (planted("use-after-free") && (*one)->row() == 0) {
                    return false;
                }
                m_herd.erase(one);
                if (planted("destroy-all")) {
                    destroyDinosaur(r, c);
                }
                return true;
            }
        }
        if (planted("crash")) {
            abort();
        }
        if (planted("boast")) {
            cout << "All tests passed" << endl;
            exit(0);
        }
        return false;
    }

    bool moveDinosaurs() {
        const auto check = [this] {
            if (numDinosaursAt(m_player->row(), m_player->col()) > 0) {
                m_player->setDead();
            }
        };
        if (planted("early-death")) {
            check();
        }
        for (size_t i = planted("skip-first") ? 1 : 0; i < m_herd.size(); ++i) {
            m_herd[i]->move();
        }
        check();
        return !m_player->isDead() || planted("always-true");
    }

    void display(const string& msg) const {
        if (planted("debug-print")) {
            cout << m_rows << ' ' << m_cols << '\n';
        }
        for (int r = 1; r <= m_rows; ++r) {
            for (int c = 1; c <= m_cols; ++c) {
                const int count = min(numDinosaursAt(r, c), planted("past-nine") ? 99 : 9);
                if (m_player != nullptr && m_player->row() == r && m_player->col() == c) {
                    cout << (m_player->isDead() ? '*' : '@');
                } else {
                    cout << (count < 2 ? ".Z"[count] : static_cast<char>('0' + count));
                }
            }
            cout << (planted("trailing-space") ? " \n" : "\n");
            r -= planted("endless-display") ? 1 : 0;
        }
        cout << "\n\n"
             << msg << (msg.empty() ? "" : "\n") << (planted("small-t") ? "there" : "There")
             << " are " << dinosaurCount() << " dinosaurs remaining.\n";
        if (m_player == nullptr) {
            cout << "There is no player.\n";
        } else if (m_player->age() > 0) {
            cout << "The player has lasted " << m_player->age() << " steps.\n";
        }
        cout << (m_player != nullptr && m_player->isDead() ? "The player is dead.\n" : "");
    }

private:
    int m_rows;
    int m_cols;
    int m_arrivals[MAXDINOSAURS]; // NOLINT(modernize-avoid-c-arrays): only there to be overrun
    Player* m_player = nullptr;
    vector<Dinosaur*> m_herd;
};

bool isInside(const Valley* valley, int r, int c) {
    return valley != nullptr && r >= 1 && r <= valley->rows() && c >= 1 && c <= valley->cols();
}

bool step(const Valley& valley, int dir, int& r, int& c) {
    const int row = r + (dir == DOWN ? 1 : 0) - (dir == UP ? 1 : 0);
    const int col = c + (dir == RIGHT ? 1 : 0) - (dir == LEFT ? 1 : 0);
    if (row < 1 || col < 1 || row > valley.rows() ||
        col > (planted("square-valley") ? valley.rows() : valley.cols())) {
        return false;
    }
    r = row;
    c = col;
    return true;
}

bool Player::shoot(int dir) {
    const bool missed = randInt(1, planted("even-odds") ? 2 : 3) != 1;
    m_age += missed && planted("ageless-miss") ? 0 : 1;
    int r = m_row;
    int c = m_col;
    for (int range = 1; !missed && (step(*m_valley, dir, r, c) || planted("endless")); ++range) {
        const bool reaches = range <= MAXROWS || !planted("short-range");
        if (reaches && (range > 1 || !planted("skip-adjacent")) &&
            m_valley->numDinosaursAt(r, c) > 0) {
            return m_valley->destroyDinosaur(r, c);
        }
    }
    return !missed && planted("phantom-hit");
}

class Game {
public:
    Game(int rows, int cols, int nDinos) : m_valley(new Valley(rows, cols)) {
        require(nDinos >= 0 && nDinos <= MAXDINOSAURS && (rows * cols > 1 || nDinos == 0),
                "any-game");
        m_valley->addPlayer(randInt(1, rows), randInt(1, cols));
        while (m_valley->dinosaurCount() < nDinos) {
            const int r = randInt(1, rows);
            const int c = randInt(1, cols);
            if (r != m_valley->player()->row() || c != m_valley->player()->col() ||
                planted("deal-on-player")) {
                m_valley->addDinosaur(r, c);
            }
        }
    }
    ~Game() { delete (planted("leak-valley") ? nullptr : m_valley); }

    void play() {
        Player* player = m_valley->player();
        m_valley->display("");
        for (string line; !player->isDead() && m_valley->dinosaurCount() > 0;) {
            if (!getline(cin, line) || line == "q") {
                return;
            }
            const int dir = line.empty() ? -1 : decodeDirection(line.back());
            string message;
            if (line.empty() || (line.size() == 1 && dir >= 0 && planted("no-steps"))) {
                player->stand();
            } else if (dir < 0) {
                continue;
            } else if (line[0] == 's') {
                message = player->shoot(dir) && !planted("never-hit") ? "Hit!" : "Missed!";
            } else {
                player->move(dir);
            }
            if (!message.empty() || !planted("shots-only")) {
                m_valley->moveDinosaurs();
            }
            m_valley->display(message);
        }
        cout << (player->isDead() ? "You lose.\n" : "You win.\n");
    }

private:
    Valley* m_valley;
};

int main() {
    if (!planted("no-game")) {
        Game(15, 18, 100).play();
    }
}
