#include "forest/starting.hpp"

#include "forest/Facts.hpp"
#include "forest/Style.hpp"
#include "trial/calls.hpp"

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <future>
#include <iostream>
#include <map>
#include <memory>
#include <numeric>
#include <thread>

namespace grading {
namespace {

void requireFields(const std::string& name, const std::string& missing) {
    if (!missing.empty()) {
        needsLook("Of the assignment's fields, " + name +
                  " lacks these, or has them under another name or type:" + missing + '.');
    }
}

/// Much of it is one symbol, which is the ground, but not all.
bool looksDealt(const Board& board) {
    std::string squares = joined(board.cells());
    squares.erase(std::remove(squares.begin(), squares.end(), '\0'), squares.end());
    const std::string kinds = byFrequency(squares);
    if (kinds.size() < 2 || squares.size() < 50) {
        return false;
    }
    return static_cast<std::size_t>(std::count(squares.begin(), squares.end(), kinds[0])) >
           squares.size() / 4;
}

[[noreturn]] void waitForGood() {
    std::promise<void> unkept;
    unkept.get_future().wait();
    std::abort();
}

using Reply = std::function<std::optional<std::string>(const Board&)>;

std::map<std::string, int> callCounts;
std::function<void()> beforeMove;

/// Runs `game` until `reply` gives nothing for a question, it is about to make more than that many
/// moves, or it is over.
void playUntil(const Board& board, const std::function<void()>& game, const Reply& reply,
               int mostMoves) {
    const auto stopped = std::make_shared<std::promise<void>>();
    const std::future<void> stop = stopped->get_future();
    const auto handOver = [stopped] {
        stopped->set_value();
        waitForGood();
    };
    typeFrom([&reply, board, handOver] {
        const std::optional<std::string> line = reply(board);
        if (!line) {
            handOver();
        }
        return line.value_or("");
    });
    beforeMove = [last = timesCalled("moveDog") + mostMoves, handOver] {
        if (timesCalled("moveDog") > last) {
            handOver();
        }
    };
    std::thread([=] {
        game();
        handOver();
    }).detach();
    stop.wait();
    beforeMove = nullptr;
    answerWith(Answer::no);
}

Board construct(Deal deal, const Reply& reply) {
    requireBoardFields();
    // Zeros are the kindest guess at what a field holds if it is never set.
    const Board board{std::calloc(1, Board::bytes())};
    seedLuck(deal.seed);
    setScene(deal.debug ? "In a game with debug on:\n" : "In a game with debug off:\n");
    const auto game = [=] {
        board.construct(deal.level, deal.debug);
        if (!looksDealt(board)) {
            board.initAll(); // some leave that to main
        }
    };
    playUntil(board, game, reply, 0);
    return board;
}

} // namespace

void notice(const char* function) {
    ++callCounts[function];
    if (beforeMove) {
        beforeMove();
    }
}

int timesCalled(const char* function) {
    return callCounts[function];
}

void requireDogFields() {
    requireFields("Dog", Dog::missingFields());
}

void requireBoardFields() {
    requireDogFields();
    requireFields("Board", Board::missingFields());
}

std::optional<Board> dealGame(Deal deal, std::optional<char> stale) {
    // Some ask for more than the level, such as the dog's name.
    const std::string level{deal.level};
    const std::vector<std::string> replies{level, level, level, "y", "1", level, "y", "1"};
    static const std::size_t questions = facts().questions;
    std::size_t asked = 0;
    const Board game = construct(deal, [&](const Board& board) -> std::optional<std::string> {
        if (asked == replies.size() || (asked >= questions && looksDealt(board))) {
            return std::nullopt;
        }
        if (stale && asked == 0) {
            fillGround(board, *stale);
        }
        return replies[asked++];
    });
    return looksDealt(game) ? std::optional(game) : std::nullopt;
}

std::size_t questionsBeforeGame() {
    std::size_t asked = 0;
    std::size_t questions = 0;
    std::string last;
    construct({'m', 1, false}, [&](const Board& board) {
        const std::string squares = joined(board.cells());
        last.resize(squares.size());
        const int changed = std::inner_product(squares.begin(), squares.end(), last.begin(), 0,
                                               std::plus(), std::not_equal_to());
        questions = changed > 5 ? asked : questions;
        last = squares;
        return ++asked > 3 ? std::nullopt : std::optional<std::string>("m");
    });
    return questions;
}

Returned typeMove(const Board& board, char letter) {
    const int before = timesCalled("moveDog");
    int asked = 0;
    playUntil(
        board, [=] { board.playGame(); },
        [&](const Board& /*board*/) {
            return ++asked > 3 ? std::nullopt : std::optional(std::string{letter});
        },
        1);
    if (timesCalled("moveDog") == before) {
        needsLook("playGame does not pass a typed move to moveDog.");
    }
    return timesCalled("moveDog") > before + 1 ? Returned::yes : Returned::no;
}

void fillGround(const Board& board, char symbol) {
    const std::vector<std::string> cells = board.cells();
    for (std::size_t first = 0; first < cells.size(); ++first) {
        for (std::size_t second = 0; second < cells[first].size(); ++second) {
            const Square at{static_cast<int>(first), static_cast<int>(second)};
            const Square shown = style().columnComesFirst ? Square{at.col, at.row} : at;
            if (cells[first][second] == '\0' || style().isPlayable(shown)) {
                board.setCell(at.row, at.col, symbol);
            }
        }
    }
}

std::string byFrequency(const std::string& text) {
    std::array<int, 256> counts{};
    std::string kinds;
    for (const char symbol : text) {
        if (counts[static_cast<unsigned char>(symbol)]++ == 0) {
            kinds += symbol;
        }
    }
    std::stable_sort(kinds.begin(), kinds.end(),
                     [&](unsigned char a, unsigned char b) { return counts[a] > counts[b]; });
    return kinds;
}

std::string withoutDigits(std::string text) {
    text.erase(std::remove_if(text.begin(), text.end(),
                              [](unsigned char c) { return std::isdigit(c) != 0; }),
               text.end());
    return text;
}

std::string joined(const std::vector<std::string>& rows) {
    std::string text;
    for (const std::string& row : rows) {
        text += row;
    }
    return text;
}

} // namespace grading
