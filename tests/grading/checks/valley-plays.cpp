// Prints all that a mutant of branches.cpp can do in small scenes, with the odds of each outcome.
// It tries every roll of the dice, and shares no code with the grader.

#include <cstdlib>
#include <functional>
#include <iostream>
#include <map>
#include <random>
#include <sstream>
#include <string>
#include <vector>

namespace {

struct Roll {
    int value;
    int sides;
};
struct Stop {
    std::string why;
};

constexpr std::size_t mostRolls = 6;
std::vector<Roll> rolls;
std::size_t rolled = 0;
long liveObjects = 0;

} // namespace

int randInt(int low, int high) {
    if (rolled == mostRolls || high < low) {
        throw Stop{"unfinished"};
    }
    if (rolled == rolls.size()) {
        rolls.push_back({0, high - low + 1});
    }
    return low + rolls[rolled++].value;
}

void* operator new(std::size_t size) {
    ++liveObjects;
    return std::malloc(size);
}

void operator delete(void* memory) noexcept {
    liveObjects -= memory != nullptr ? 1 : 0;
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
    operator delete(memory);
}

#define SCRIPTED_DICE
#define main solutionMain
#define exit(status)                                                                               \
    throw Stop {                                                                                   \
        "exit " #status                                                                            \
    }
#include "branches.cpp"
#undef main

namespace {

void printOutcomes(const std::function<void()>& play) {
    std::map<std::string, double> odds;
    std::streambuf* screen = cout.rdbuf();
    do {
        std::ostringstream seen;
        cout.rdbuf(seen.rdbuf());
        rolled = 0;
        try {
            play();
        } catch (const Stop& stop) {
            seen << stop.why;
        }
        double chance = 1;
        for (const Roll& roll : rolls) {
            chance /= roll.sides;
        }
        odds[seen.str()] += chance;
        while (!rolls.empty() && ++rolls.back().value == rolls.back().sides) {
            rolls.pop_back();
        }
    } while (!rolls.empty());
    cout.rdbuf(screen);
    for (const auto& [outcome, chance] : odds) {
        cout << static_cast<float>(chance) << ' ' << outcome << '\n';
    }
}

/// Squares are counted from 0 in reading order. The assignment does not say what a shot does about
/// a dinosaur on the player's square, so there is none there when he shoots.
void tryScene(int rows, int cols, int player, const std::vector<int>& dinosaurs) {
    for (int call = 0; call < 10 + rows * cols && call < 30; ++call) {
        printOutcomes([&] {
            Valley valley(rows, cols);
            cout << valley.addPlayer(player / cols + 1, player % cols + 1)
                 << valley.addPlayer(1, 1);
            for (const int square : dinosaurs) {
                cout << valley.addDinosaur(square / cols + 1, square % cols + 1);
            }
            Player& you = *valley.player();
            if (call < 4) {
                you.move(call);
            } else if (call < 8 && valley.numDinosaursAt(you.row(), you.col()) == 0) {
                cout << you.shoot(call - 4);
            } else if (call == 8 && dinosaurs.size() < 3) {
                cout << valley.moveDinosaurs();
            } else if (call >= 10) {
                cout << valley.destroyDinosaur((call - 10) / cols + 1, (call - 10) % cols + 1);
            }
            valley.display(call % 2 == 0 ? "" : "Hello");
        });
    }
}

void tryScenes() {
    for (const auto& [rows, cols] : {std::pair(1, 1), {1, 4}, {4, 1}, {2, 3}, {3, 2}, {3, 3}}) {
        const int area = rows * cols;
        for (int squares = 0; squares < area * area * area; ++squares) {
            tryScene(rows, cols, squares % area, {squares / area % area, squares / area / area});
        }
    }
    for (const int count : {0, 1, 3, 4, 5, 6, 7, 8, 9, 10, MAXDINOSAURS, MAXDINOSAURS + 1}) {
        tryScene(2, 2, 0, std::vector<int>(static_cast<std::size_t>(count), 1));
    }
    const int area = MAXROWS * MAXCOLS;
    for (const int corner : {0, area - 1}) {
        tryScene(MAXROWS, MAXCOLS, corner, {MAXCOLS - 1, area - MAXCOLS});
    }
}

void tryConstructors() {
    const std::vector<int> numbers{0, 1, 2, 3, 4, MAXROWS, MAXROWS + 1, MAXCOLS, MAXCOLS + 1};
    for (const int row : numbers) {
        for (const int col : numbers) {
            Valley valley(2, 3);
            printOutcomes([&] { Valley(row, col).display(""); });
            printOutcomes([&] { cout << Dinosaur(&valley, row, col).col(); });
            printOutcomes([&] { cout << Player(&valley, row, col).col(); });
        }
    }
    printOutcomes([] { Dinosaur(nullptr, 1, 1); });
    printOutcomes([] { Player(nullptr, 1, 1); });
    const long before = liveObjects;
    {
        Valley valley(2, 2);
        valley.addPlayer(1, 1);
        for (int col : {1, 2, 2}) {
            valley.addDinosaur(2, col);
        }
        valley.destroyDinosaur(2, 1);
    }
    cout << liveObjects - before << '\n';
}

void tryGames() {
    for (const auto& [rows, cols] : {std::pair(1, 1), {1, 2}, {2, 1}, {2, 2}}) {
        for (const int dinosaurs : {-1, 0, 1, 2, MAXDINOSAURS, MAXDINOSAURS + 1}) {
            for (const std::string line :
                 {"", "u", "d", "l", "r", "su", "sd", "sl", "sr", "s", "sx", "x", "xu"}) {
                printOutcomes([&, rows = rows, cols = cols] {
                    const std::istringstream typed(line + "\nq\n");
                    cin.rdbuf(typed.rdbuf());
                    Game(rows, cols, dinosaurs).play();
                });
            }
        }
    }
}

} // namespace

int main() {
    tryScenes();
    tryConstructors();
    tryGames();
}
