// What the valley's assignment requires, through the public interface alone. It must hold for any
// correct solution, so it assumes no order among the dinosaurs and no particular dice.

#include "support/catch.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <iostream>
#include <map>
#include <new>
#include <sstream>
#include <string>

#ifdef WILDS_SOLUTION
#define main solutionMain
#include WILDS_SOLUTION
#undef main
#else
#include "dinos/dinos.hpp"
#endif

// A namespace of our own keeps these names apart from the solution's.
namespace grading {

long& liveAllocations() {
    static long count = 0;
    return count;
}

struct Way {
    int dir;
    const char* name;
    int rows; ///< of one step
    int cols;
};

const std::array<Way, 4> ways{
    {{UP, "UP", -1, 0}, {DOWN, "DOWN", 1, 0}, {LEFT, "LEFT", 0, -1}, {RIGHT, "RIGHT", 0, 1}}};

std::string square(int row, int col) {
    return '(' + std::to_string(row) + ',' + std::to_string(col) + ')';
}

template <typename Creature>
std::string squareOf(const Creature& creature) {
    return square(creature.row(), creature.col());
}

template <typename Value>
void expect(const std::string& what, const Value& actual, const Value& expected) {
    if (actual == expected) {
        SUCCEED();
    } else {
        FAIL(std::boolalpha << what << "\n  expected: " << expected << "\n  but got:  " << actual);
    }
}

/// A correct solution is this far off in fewer than one run in a million.
void expectShare(const std::string& what, int count, int total, double share) {
    const double expected = total * share;
    const double margin = 5.5 * std::sqrt(expected * (1 - share));
    if (std::abs(count - expected) <= margin) {
        SUCCEED();
    } else {
        FAIL(what << "\n  expected: " << std::lround(expected) << " of " << total
                  << ", give or take " << std::lround(margin) << "\n  but got:  " << count);
    }
}

void expectIn(const std::string& what, const std::string& text, const std::string& part) {
    if (text.find(part) != std::string::npos) {
        SUCCEED();
    } else {
        FAIL(what << "\nexpected this in it:\n"
                  << part << "\nbut got:\n"
                  << text.substr(text.size() - std::min<std::size_t>(text.size(), 600)));
    }
}

Player& addPlayer(Valley& valley, int row, int col) {
    expect("addPlayer" + square(row, col), valley.addPlayer(row, col), true);
    expect("whether player() is null after addPlayer", valley.player() == nullptr, false);
    return *valley.player();
}

void addDinosaurs(Valley& valley, int row, int col, int count = 1) {
    for (int i = 0; i < count; ++i) {
        expect("addDinosaur" + square(row, col), valley.addDinosaur(row, col), true);
    }
}

void expectAt(const Valley& valley, int row, int col, int count, const std::string& when) {
    expect("numDinosaursAt" + square(row, col) + ' ' + when, valley.numDinosaursAt(row, col),
           count);
}

void shootUntilHit(Player& player, const Way& way) {
    for (int shots = 0; shots < 200; ++shots) {
        if (player.shoot(way.dir)) {
            return;
        }
    }
    FAIL("shoot(" << way.name
                  << ") with a dinosaur in line\n  expected: a hit in 200 shots\n  but got:  none");
}

/// Types into cin and reads cout while it lives.
class Desk {
public:
    explicit Desk(const std::string& input = "")
        : m_in(input), m_oldIn(std::cin.rdbuf(m_in.rdbuf())),
          m_oldOut(std::cout.rdbuf(m_out.rdbuf())) {
        std::cin.exceptions(std::ios::eofbit); // a game that reads on after q would never stop
    }
    ~Desk() {
        std::cin.exceptions(std::ios::goodbit);
        std::cin.rdbuf(m_oldIn);
        std::cout.rdbuf(m_oldOut);
    }
    Desk(const Desk&) = delete;
    Desk& operator=(const Desk&) = delete;

    std::string output() const { return m_out.str(); }

private:
    std::istringstream m_in;
    std::ostringstream m_out;
    std::streambuf* m_oldIn;
    std::streambuf* m_oldOut;
};

/// The assignment draws a dinosaur as D in its text, and as Z in a comment. Either will do.
std::string displayed(const Valley& valley, const std::string& message = "") {
    const Desk desk;
    valley.display(message);
    std::string text = desk.output();
    std::replace(text.begin(), text.end(), 'Z', 'D');
    return text;
}

std::string played(int rows, int cols, int dinosaurs, const std::string& input) {
    const Desk desk(input + "q\nq\n");
    Game game(rows, cols, dinosaurs);
    game.play();
    return desk.output();
}

/// The first call may fill some cache of the library's for good, so only the second is counted.
template <typename Use>
void expectNoLeak(const std::string& what, Use use) {
    use();
    const long before = liveAllocations();
    use();
    const long leaked = liveAllocations() - before;
    expect("objects made with new and never deleted, " + what, leaked, 0L);
}

TEST_CASE("A new dinosaur is at the row and column that it was given") {
    Valley valley(4, 9);
    expect("its square", squareOf(Dinosaur(&valley, 2, 7)), square(2, 7));
}

TEST_CASE("A dinosaur takes one step, each way equally often") {
    Valley valley(5, 9);
    std::map<std::string, int> ends;
    for (int i = 0; i < 8000; ++i) {
        Dinosaur dinosaur(&valley, 3, 7);
        dinosaur.move();
        ++ends[squareOf(dinosaur)];
    }
    for (const Way& way : ways) {
        expectShare(std::string("moves from (3,7) that went ") + way.name,
                    ends[square(3 + way.rows, 7 + way.cols)], 8000, 0.25);
    }
    expect("how many different squares it reached", static_cast<int>(ends.size()), 4);
}

TEST_CASE("A dinosaur that picks a wall stays where it is") {
    for (const auto& size : {std::pair(3, 7), std::pair(7, 3)}) {
        Valley valley(size.first, size.second);
        for (const auto& corner : {std::pair(1, 1), size}) {
            int stays = 0;
            for (int i = 0; i < 4000; ++i) {
                Dinosaur dinosaur(&valley, corner.first, corner.second);
                dinosaur.move();
                const bool inside = dinosaur.row() >= 1 && dinosaur.row() <= valley.rows() &&
                                    dinosaur.col() >= 1 && dinosaur.col() <= valley.cols();
                expect("whether " + squareOf(dinosaur) + " is in the valley", inside, true);
                stays += squareOf(dinosaur) == square(corner.first, corner.second) ? 1 : 0;
            }
            expectShare("moves that stayed in the corner " + square(corner.first, corner.second),
                        stays, 4000, 0.5);
        }
    }
}

TEST_CASE("A new player is where he was put, alive, and of age 0") {
    Valley valley(4, 9);
    const Player player(&valley, 2, 7);
    expect("his square", squareOf(player), square(2, 7));
    expect("age()", player.age(), 0);
    expect("isDead()", player.isDead(), false);
}

TEST_CASE("setDead makes the player dead") {
    Valley valley(2, 2);
    Player& player = addPlayer(valley, 1, 1);
    player.setDead();
    expect("isDead()", player.isDead(), true);
}

TEST_CASE("Standing adds 1 to the age, and moves nobody") {
    Valley valley(4, 9);
    Player& player = addPlayer(valley, 2, 7);
    player.stand();
    player.stand();
    expect("age() after standing twice", player.age(), 2);
    expect("his square", squareOf(player), square(2, 7));
}

TEST_CASE("A move takes the player one step, and adds 1 to the age") {
    for (const Way& way : ways) {
        Valley valley(3, 9);
        Player& player = addPlayer(valley, 2, 7);
        player.move(way.dir);
        const std::string when = std::string(" after move(") + way.name + ") from (2,7)";
        expect("his square" + when, squareOf(player), square(2 + way.rows, 7 + way.cols));
        expect("age()" + when, player.age(), 1);
    }
}

TEST_CASE("A move into a wall leaves the player where he is, and adds 1 to the age") {
    for (const auto& size : {std::pair(3, 7), std::pair(7, 3)}) {
        for (const Way& way : ways) {
            Valley valley(size.first, size.second);
            const auto corner = way.rows + way.cols < 0 ? std::pair(1, 1) : size;
            Player& player = addPlayer(valley, corner.first, corner.second);
            player.move(way.dir);
            const std::string when = std::string(" after move(") + way.name + ") at the wall";
            expect("his square" + when, squareOf(player), square(corner.first, corner.second));
            expect("age()" + when, player.age(), 1);
        }
    }
}

TEST_CASE("Every shot adds 1 to the age, whether it hits or misses") {
    Valley valley(2, 3);
    Player& player = addPlayer(valley, 1, 1);
    addDinosaurs(valley, 1, 3, 100);
    for (int shot = 1; shot <= 100; ++shot) {
        player.shoot(shot % 2 == 0 ? RIGHT : DOWN);
        expect("age() after " + std::to_string(shot) + " shots", player.age(), shot);
    }
    expect("his square", squareOf(player), square(1, 1));
}

TEST_CASE("One shot in three hits, and only a hit removes a dinosaur") {
    Valley valley(1, 4);
    Player& player = addPlayer(valley, 1, 1);
    int hits = 0;
    for (int shot = 0; shot < 6000; ++shot) {
        addDinosaurs(valley, 1, 3, 1 - valley.dinosaurCount());
        const bool hit = player.shoot(RIGHT);
        expect(hit ? "dinosaurCount() after a hit on the only one" : "dinosaurCount() after a miss",
               valley.dinosaurCount(), hit ? 0 : 1);
        hits += hit ? 1 : 0;
    }
    expectShare("hits", hits, 6000, 1.0 / 3);
}

TEST_CASE("A shot with no dinosaur in line misses") {
    for (const Way& way : ways) {
        Valley valley(3, 3);
        Player& player = addPlayer(valley, 2, 2);
        for (int place = 0; place < 9; ++place) {
            const int row = 1 + place / 3;
            const int col = 1 + place % 3;
            const bool inLine = row == 2 + way.rows && col == 2 + way.cols;
            addDinosaurs(valley, row, col, inLine || place == 4 ? 0 : 1);
        }
        for (int shot = 0; shot < 100; ++shot) {
            expect(std::string("shoot(") + way.name + ") with dinosaurs everywhere but that way",
                   player.shoot(way.dir), false);
        }
        expect("dinosaurCount() afterwards", valley.dinosaurCount(), 7);
    }
}

TEST_CASE("A hit removes the nearest dinosaur in line") {
    for (const Way& way : ways) {
        Valley valley(9, 9);
        Player& player = addPlayer(valley, 5, 5);
        for (const int steps : {3, 1, 4}) {
            addDinosaurs(valley, 5 + steps * way.rows, 5 + steps * way.cols);
        }
        shootUntilHit(player, way);
        for (const int steps : {1, 3, 4}) {
            expectAt(valley, 5 + steps * way.rows, 5 + steps * way.cols, steps == 1 ? 0 : 1,
                     std::string("after a hit ") + way.name + " from (5,5)");
        }
    }
}

TEST_CASE("A shot reaches across the largest valley") {
    for (const Way& way : ways) {
        Valley valley(MAXROWS, MAXCOLS);
        const bool back = way.rows + way.cols < 0;
        const int row = back ? MAXROWS : 1;
        const int col = back ? MAXCOLS : 1;
        Player& player = addPlayer(valley, row, col);
        addDinosaurs(valley, row + way.rows * (MAXROWS - 1), col + way.cols * (MAXCOLS - 1));
        shootUntilHit(player, way);
        expect("dinosaurCount() after the hit", valley.dinosaurCount(), 0);
    }
}

TEST_CASE("A hit removes just one of the dinosaurs that share a square") {
    Valley valley(1, 4);
    Player& player = addPlayer(valley, 1, 1);
    addDinosaurs(valley, 1, 3, 3);
    shootUntilHit(player, ways[3]);
    expectAt(valley, 1, 3, 2, "after one hit on three");
}

TEST_CASE("A new valley has its size, no player and no dinosaurs") {
    const Valley valley(4, 9);
    expect("rows()", valley.rows(), 4);
    expect("cols()", valley.cols(), 9);
    expect("whether player() is null", valley.player() == nullptr, true);
    expect("dinosaurCount()", valley.dinosaurCount(), 0);
}

TEST_CASE("A valley takes only one player") {
    Valley valley(4, 9);
    addPlayer(valley, 2, 7);
    expect("a second addPlayer", valley.addPlayer(1, 1), false);
    expect("the player's square", squareOf(*valley.player()), square(2, 7));
}

TEST_CASE("A valley counts its dinosaurs, in all and on each square") {
    Valley valley(4, 9);
    addDinosaurs(valley, 2, 3, 12);
    addDinosaurs(valley, 3, 2);
    expect("dinosaurCount()", valley.dinosaurCount(), 13);
    expectAt(valley, 2, 3, 12, "with twelve there");
    expectAt(valley, 3, 2, 1, "with one there");
    expectAt(valley, 2, 2, 0, "with none there");
}

TEST_CASE("A valley holds MAXDINOSAURS at a time, and no more") {
    Valley valley(4, 9);
    addDinosaurs(valley, 1, 1, MAXDINOSAURS);
    expect("addDinosaur in a full valley", valley.addDinosaur(2, 2), false);
    expect("dinosaurCount()", valley.dinosaurCount(), +MAXDINOSAURS);
    valley.destroyDinosaur(1, 1);
    expect("addDinosaur after one was destroyed", valley.addDinosaur(2, 2), true);
    expectAt(valley, 1, 1, MAXDINOSAURS - 1, "afterwards");
}

TEST_CASE("destroyDinosaur removes one dinosaur, and leaves all the others") {
    Valley valley(2, 5);
    for (int col = 1; col <= 5; ++col) {
        addDinosaurs(valley, 2, col, 2);
    }
    std::map<int, int> destroyed;
    int left = 10;
    for (const int col : {3, 1, 5, 5, 1, 2, 4, 3, 2, 4}) {
        expect("destroyDinosaur" + square(2, col), valley.destroyDinosaur(2, col), true);
        ++destroyed[col];
        expect("dinosaurCount()", valley.dinosaurCount(), --left);
        for (int other = 1; other <= 5; ++other) {
            expectAt(valley, 2, other, 2 - destroyed[other],
                     "after destroyDinosaur" + square(2, col));
        }
    }
}

TEST_CASE("destroyDinosaur is false where there is no dinosaur") {
    Valley valley(3, 3);
    addDinosaurs(valley, 1, 2);
    addDinosaurs(valley, 2, 1);
    expect("destroyDinosaur(2,2)", valley.destroyDinosaur(2, 2), false);
    expect("dinosaurCount()", valley.dinosaurCount(), 2);
}

TEST_CASE("moveDinosaurs moves every dinosaur one step") {
    Valley valley(9, 9);
    addPlayer(valley, 1, 1);
    addDinosaurs(valley, 5, 5, 50);
    expect("moveDinosaurs() far from the player", valley.moveDinosaurs(), true);
    int beside = 0;
    for (const Way& way : ways) {
        beside += valley.numDinosaursAt(5 + way.rows, 5 + way.cols);
    }
    expect("dinosaurs one step from where all 50 were", beside, 50);
}

TEST_CASE("The player dies exactly when a dinosaur ends its step on him") {
    int deaths = 0;
    for (int trial = 0; trial < 2000; ++trial) {
        Valley valley(9, 9);
        const Player& player = addPlayer(valley, 5, 5);
        addDinosaurs(valley, 1, 1, trial % 2);
        addDinosaurs(valley, 5, 6);
        addDinosaurs(valley, 9, 9, trial / 2 % 2);
        const bool alive = valley.moveDinosaurs();
        const bool caught = valley.numDinosaursAt(5, 5) > 0;
        const std::string when = caught ? " with a dinosaur on him" : " with none on him";
        expect("isDead()" + when, player.isDead(), caught);
        expect("moveDinosaurs()" + when, alive, !caught);
        deaths += caught ? 1 : 0;
    }
    expectShare("deaths beside one dinosaur", deaths, 2000, 0.25);
}

TEST_CASE("The player may step onto a dinosaur, which then leaves") {
    Valley valley(5, 5);
    Player& player = addPlayer(valley, 3, 2);
    addDinosaurs(valley, 3, 3);
    player.move(RIGHT);
    expect("his square", squareOf(player), square(3, 3));
    expect("moveDinosaurs()", valley.moveDinosaurs(), true);
    expect("isDead()", player.isDead(), false);
}

TEST_CASE("The display shows empty squares, dinosaurs and the player") {
    Valley valley(2, 5);
    addPlayer(valley, 2, 4);
    const std::array<int, 5> counts{1, 2, 8, 9, 12};
    for (int col = 1; col <= 5; ++col) {
        addDinosaurs(valley, 1, col, counts.at(static_cast<std::size_t>(col - 1)));
    }
    expectIn("the display of 1, 2, 8, 9 and 12 dinosaurs", displayed(valley), "D2899\n...@.\n");
}

TEST_CASE("The display shows a caught player as a star") {
    Valley valley(1, 3);
    addPlayer(valley, 1, 2).setDead();
    addDinosaurs(valley, 1, 2, 2);
    expectIn("the display", displayed(valley), ".*.\n");
    expectIn("the display", displayed(valley), "The player is dead.\n");
}

TEST_CASE("The display gives the message, the dinosaurs left and the player's age") {
    Valley valley(2, 2);
    addDinosaurs(valley, 1, 1, 3);
    expectIn("the display", displayed(valley, "Hello"),
             "Hello\nThere are 3 dinosaurs remaining.\nThere is no player.\n");
    Player& player = addPlayer(valley, 2, 2);
    player.stand();
    player.stand();
    expectIn("the display", displayed(valley), "The player has lasted 2 steps.\n");
}

TEST_CASE("decodeDirection turns u, d, l and r into directions") {
    for (const Way& way : ways) {
        const char letter = static_cast<char>(way.name[0] - 'A' + 'a');
        expect(std::string("decodeDirection('") + letter + "')", decodeDirection(letter), way.dir);
    }
    expect("decodeDirection('x')", decodeDirection('x'), -1);
}

TEST_CASE("A game starts with all its dinosaurs, and none on the player") {
    for (int game = 0; game < 20; ++game) {
        const std::string text = played(1, 2, 5, "");
        expectIn("a 1 by 2 game with 5 dinosaurs", text,
                 text.find("@5") != std::string::npos ? "@5\n" : "5@\n");
    }
}

TEST_CASE("A game is won when no dinosaur is left, and lost when the player is caught") {
    std::string shots;
    for (int turn = 0; turn < 100; ++turn) {
        shots += "sl\nsr\n";
    }
    std::map<bool, int> endings;
    for (int game = 0; game < 200; ++game) {
        const std::string text = played(1, 2, 1, shots);
        const bool cleared = text.find("There are 0 dinosaurs") != std::string::npos;
        expectIn("the end of a game", text, cleared ? "You win." : "You lose.");
        ++endings[cleared];
    }
    expect("whether 200 games had both wins and losses", endings.size() == 2, true);
}

TEST_CASE("A valley deletes its player and its dinosaurs") {
    expectNoLeak("by a valley with a player and 30 dinosaurs", [] {
        Valley valley(5, 5);
        valley.addPlayer(1, 1);
        valley.addPlayer(2, 2);
        for (int i = 0; i < 30; ++i) {
            valley.addDinosaur(3, 3);
        }
    });
}

TEST_CASE("A dinosaur that is destroyed or refused is deleted") {
    expectNoLeak("after filling a valley and destroying 50", [] {
        Valley valley(5, 5);
        valley.addPlayer(1, 1);
        for (int i = 0; i < MAXDINOSAURS + 3; ++i) {
            valley.addDinosaur(3, 1 + i % 2);
        }
        for (int i = 0; i < 50; ++i) {
            valley.destroyDinosaur(3, 1);
        }
    });
}

TEST_CASE("A game deletes its valley") {
    expectNoLeak("by a game", [] { const Game game(5, 5, 10); });
}

} // namespace grading

void* operator new(std::size_t size) {
    void* memory = std::malloc(size + 1);
    if (memory == nullptr) {
        throw std::bad_alloc();
    }
    ++grading::liveAllocations();
    return memory;
}

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    ++grading::liveAllocations();
    return std::malloc(size + 1);
}

void operator delete(void* memory) noexcept {
    grading::liveAllocations() -= memory != nullptr ? 1 : 0;
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
    operator delete(memory);
}
