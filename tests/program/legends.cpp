// Seeded keys are pressed at the real program, and each screen's board is held against its legend.

#include "core/Dice.hpp"
#include "core/lists.hpp"
#include "support/Seat.hpp"
#include "support/catch.hpp"
#include "terminal/Style.hpp"

using namespace wilds;
using namespace wilds::test;

namespace {

using Symbols = std::set<std::string>;

/// A symbol with its colours. One arrow or one digit in the legend stands for the others.
std::string symbolOn(const Emulator::Spot& spot) {
    std::string symbol = spot.text;
    for (const char* family : {"↑ ↓ ← →", "─ │", "D 1 2 3 4 5 6 7 8 9"}) {
        symbol = hasWord(family, symbol) ? family : symbol;
    }
    const auto paper = static_cast<Colour>(Emulator::codeIn(spot.style, "48;5;").value());
    return concat(symbol, " in ", Emulator::codeIn(spot.style, "38;5;").value_or(0), " on ",
                  static_cast<int>(paper == Colour::chequer ? Colour::ground : paper));
}

struct BoardAndLegend {
    /// Only the board and the legend's samples are drawn on a background of their own.
    explicit BoardAndLegend(const Emulator& screen) {
        const bool hasFigures = has(screen.text(), "risk, in %");
        std::size_t rightEdge = 0;
        for (const std::vector<Emulator::Spot>& row : screen.rows()) {
            for (std::size_t col = 0; col < row.size(); ++col) {
                const std::optional<int> paper = Emulator::codeIn(row[col].style, "48;5;");
                const bool isFigure = hasFigures && has("0123456789%", row[col].text);
                if (paper == static_cast<int>(Colour::edge)) {
                    rightEdge = std::max(rightEdge, col);
                } else if (paper && !has(" ·▀", row[col].text) && !isFigure) {
                    (col < rightEdge ? board : legend).insert(symbolOn(row[col]));
                }
            }
        }
    }

    Symbols board;
    Symbols legend;
};

/// These may leave a crowded legend. A mark never may.
bool isPiece(const std::string& symbol) {
    constexpr auto pieces = std::to_array<Cell>({{'@', Role::player},
                                                 {'D', Role::player},
                                                 {'D', Role::calm},
                                                 {'D', Role::threat},
                                                 {'E', Role::goal},
                                                 {'F', Role::good},
                                                 {'#', Role::wall}});
    return anyOf(pieces, [&](Cell piece) {
        const std::string text = piece.role == Role::wall ? "█" : std::string{piece.symbol};
        return symbol == symbolOn({text, parametersOf(onGround(piece), Palette::rich)});
    });
}

/// Presses keys at random, and looks at the screen after each.
class KeyPresser {
public:
    KeyPresser(const std::string& command, Seed seed)
        : m_seat(command, {{"TERM", "xterm-256color"}}), m_dice(seed) {
        m_seat.await([&] { return !BoardAndLegend(m_seat.screen()).board.empty(); });
        look();
    }

    void press(int count, std::string_view keys) {
        for (int i = 0; i < count; ++i) {
            m_seat.send(keys.substr(indexOf(m_dice.roll(1, static_cast<int>(keys.size())) - 1), 1));
            look();
        }
    }

    bool shows(std::string_view text) const { return has(m_text, text); }

    /// Whether any screen so far had that text.
    bool hasShown(std::string_view text) const { return has(m_all, text); }

private:
    /// A screen may come in parts, and a flash takes a moment to fade. So we wait for a good one.
    void look() {
        m_seat.await([&] { return m_seat.out().size() > m_seen; });
        m_seat.settle(std::chrono::milliseconds{2});
        std::vector<std::string> unexplained;
        try {
            m_seat.await([&] { return (unexplained = unexplainedNow()).empty(); });
        } catch (const std::runtime_error&) {
            FAIL(joined(unexplained, "; ") << " is not in the legend of\n" << m_text);
        }
        m_seen = m_seat.out().size();
        m_all += m_text;
    }

    std::vector<std::string> unexplainedNow() {
        // The last escape sequence may be cut short, so it is read again next time.
        const std::string_view fresh = std::string_view(m_seat.out()).substr(m_fed);
        const std::size_t whole = fresh.rfind('\x1B');
        m_screen.feed(fresh.substr(0, whole));
        m_fed += whole;
        Emulator screen = m_screen;
        screen.feed(fresh.substr(whole));
        m_text = screen.text();
        const BoardAndLegend shown(screen);
        std::vector<std::string> unexplained(shown.board.begin(), shown.board.end());
        std::erase_if(unexplained, [&](const std::string& symbol) {
            return shown.legend.contains(symbol) || isPiece(symbol);
        });
        return unexplained;
    }

    Seat m_seat;
    Dice m_dice;
    Emulator m_screen{""};
    std::size_t m_fed = 0;
    std::size_t m_seen = 0;
    std::string m_text;
    std::string m_all;
};

/// How many seeds each test tries. A larger number is worth a run after a change to a panel.
constexpr Seed seedCount = 4;

/// Plays to the card, and looks around the review.
void playAndReview(KeyPresser& player, std::string_view moves) {
    for (int i = 0; i < 200 && !player.shows("review"); ++i) {
        player.press(1, moves);
    }
    REQUIRE(player.shows("review"));
    player.press(2, "\t");
    player.press(1, "v");
    player.press(15, "\t\t\r\rudlr,.");
}

} // namespace

TEST_CASE("Each mark of a forest is in the legend, in a game, a hint, a card and a review") {
    bool hasLaterMeal = false;
    for (Seed seed = 0; seed < seedCount; ++seed) {
        INFO("seed " << seed);
        KeyPresser player(concat("dogforest --keys --seed ", seed, " --level ", "emh"[seed % 3]),
                          seed);
        player.press(2, "\t");
        playAndReview(player, "rrrrudlyyn\t");
        hasLaterMeal = hasLaterMeal || player.hasShown("* later meal");
    }
    CHECK(hasLaterMeal);
}

TEST_CASE("Each mark of a valley is in the legend, in a game, a hint, a card and a review") {
    constexpr std::array sizes{"", "--dinos 60", "--mini", "--rows 20 --cols 40 --dinos 170"};
    for (Seed seed = 0; seed < seedCount; ++seed) {
        INFO("seed " << seed);
        KeyPresser player(concat("dinos --keys --seed ", seed, ' ', sizes[seed % 4]), seed);
        playAndReview(player, "udlrss\t\t");
    }
}

TEST_CASE("Each mark of a lesson or a puzzle is in the legend") {
    for (Seed seed = 0; seed < seedCount; ++seed) {
        const std::array commands{std::string("wilds learn"), std::string("wilds learn dogforest"),
                                  concat("wilds puzzles --daily=2027-01-", 10 + seed % 20),
                                  concat("wilds puzzles --daily=2027-02-", 10 + seed % 18)};
        INFO(commands[seed % 4]);
        KeyPresser player(commands[seed % 4], seed);
        int answers = 0;
        for (; !player.shows("Enter choose"); ++answers) {
            player.press(player.shows("The best route") ? 6 : 1, "rrudl");
            player.press(1, "\t");
            player.press(1, "\r");
        }
        CHECK(answers >= 3);
    }
}
