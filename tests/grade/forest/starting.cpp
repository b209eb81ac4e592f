#include "forest/starting.hpp"

#include "forest/Facts.hpp"
#include "forest/Style.hpp"
#include "trial/calls.hpp"

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <future>
#include <iostream>
#include <memory>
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

/// Runs the game until `reply` gives nothing for a question, or the game is over.
Board playUntil(Deal deal, const std::function<std::optional<std::string>(const Board&)>& reply) {
    requireBoardFields();
    // Zeros are the kindest guess at what a field holds if it is never set.
    const Board board{std::calloc(1, Board::bytes())};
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
    static const bool debug = facts().trapsNeedDebug;
    seedLuck(deal.seed);
    std::thread([=] {
        board.construct(deal.level, debug);
        if (!looksDealt(board)) {
            board.initAll(); // some leave that to main
        }
        handOver();
    }).detach();
    stop.wait();
    answerWith(Answer::no);
    return board;
}

} // namespace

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
    std::size_t asked = 0;
    const Board game = playUntil(deal, [&](const Board& board) -> std::optional<std::string> {
        if (asked == replies.size() || looksDealt(board)) {
            return std::nullopt;
        }
        if (stale && asked == 0) {
            fill(board, *stale);
        }
        return replies[asked++];
    });
    return looksDealt(game) ? std::optional(game) : std::nullopt;
}

Board beginGame(Deal deal) {
    return playUntil(deal, [](const Board& /*board*/) { return std::nullopt; });
}

void fill(const Board& board, char symbol) {
    const std::vector<std::string> cells = board.cells();
    for (std::size_t first = 0; first < cells.size(); ++first) {
        for (std::size_t second = 0; second < cells[first].size(); ++second) {
            board.setCell(static_cast<int>(first), static_cast<int>(second), symbol);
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
