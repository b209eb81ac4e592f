// How a board looks: its ground, its pictures, its marks and its flashes.

#include "dinos/ValleyView.hpp"
#include "dinos/dinos.hpp"
#include "support/catch.hpp"
#include "support/play.hpp"
#include "support/widgets.hpp"
#include "terminal/Card.hpp"

using namespace wilds;
using namespace wilds::test;

namespace {

constexpr Look withPictures{.pictures = true};

/// A valley of 3 by 4, with a threat above the player and a stack of three in a corner.
Scene smallValley(dinos::Deed deed = {}) {
    Valley valley(3, 4);
    valley.addPlayer(2, 2);
    for (const Position at : {Position{1, 2}, {3, 4}, {3, 4}, {3, 4}}) {
        valley.addDinosaur(at.row, at.col);
    }
    Scene scene;
    scene.frame = dinos::ValleyView(valley, deed).frame();
    return scene;
}

Emulator boardOf(const Scene& scene, Look look, WindowSize window = {20, 50}) {
    return shown(drawScene(scene, window, look));
}

double luminanceOf(std::array<int, 3> colour) {
    const auto linear = [](double part) {
        part /= 255;
        return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour[0]) + 0.7152 * linear(colour[1]) + 0.0722 * linear(colour[2]);
}

std::array<int, 3> colourIn(Style style, std::string_view prefix) {
    const int code = Emulator::codeIn(parametersOf(style, Palette::rich), prefix).value();
    REQUIRE(code >= 16); // the first sixteen differ from theme to theme
    return Emulator::colourOf(code);
}

double contrastOf(std::array<int, 3> one, std::array<int, 3> other) {
    const double a = luminanceOf(one);
    const double b = luminanceOf(other);
    return (std::max(a, b) + 0.05) / (std::min(a, b) + 0.05);
}

/// Calls `visit` with each position of a few games that a bot plays, and with its advice.
void forEachHint(const std::function<void(const Frame&, const Advice&)>& visit) {
    for (const char* command : {"dinos --rows 7 --cols 9 --dinos 20 --bot careful",
                                "dogforest --level h --bot careful"}) {
        for (Seed seed = 0; seed < 3; ++seed) {
            const PlayedGame game = playedByBot(command, seed);
            const auto advisor = game.entry->makeAdvisor();
            playBack(*game.entry, game.deal,
                     [&](std::size_t index, const Question& question, const View& view) {
                         visit(view.frame(), advisor->advise(question, view));
                         return index < 25 ? game.history.at(index) : std::nullopt;
                     });
        }
    }
}

} // namespace

TEST_CASE("With 256 colours a board is a chequer of its own, and with fewer it has brackets") {
    const Emulator rich = boardOf(smallValley(), {});
    CHECK(has(rich.text(), "│ · D · ·│"));
    const auto paperAt = [&](std::size_t row, std::size_t col) {
        return Emulator::codeIn(rich.rows()[row][col].style, "48;5;").value();
    };
    CHECK(paperAt(3, 1) == paperAt(3, 2));
    CHECK(paperAt(3, 1) == paperAt(3, 5));
    CHECK(paperAt(3, 1) != paperAt(3, 3));
    CHECK(paperAt(3, 1) != paperAt(2, 1));
    for (const Palette palette : {Palette::basic, Palette::none}) {
        CHECK(has(boardOf(smallValley(), {palette}).text(), "│ ·[D]· · │"));
    }
}

TEST_CASE("Every mark has a contrast of 3:1, on the ground and on four common backgrounds") {
    constexpr std::array<std::array<int, 3>, 4> backgrounds{
        {{255, 255, 255}, {0, 0, 0}, {0, 43, 54}, {253, 246, 227}}};
    for (std::size_t number = 0; number <= indexOf(Role::planned); ++number) {
        const auto role = static_cast<Role>(number);
        INFO(number);
        if (role != Role::faint && role != Role::wall) {
            const Style style = onGround({'x', role}, Colour::chequer);
            CHECK(contrastOf(colourIn(style, "38;5;"), colourIn(style, "48;5;")) >= 3);
        }
        if (role == Role::plain || role == Role::strong) {
            continue; // the terminal's own foreground
        }
        const bool filled = Style(role).isFilled();
        const auto mark = colourIn(role, filled ? "48;5;" : "38;5;");
        for (const auto& background : backgrounds) {
            CHECK(contrastOf(mark, background) >= 3);
        }
        CHECK((!filled || contrastOf(mark, colourIn(role, "38;5;")) >= 3));
    }
}

TEST_CASE("In a large window each piece is in the middle of its square") {
    const Emulator screen = boardOf(smallValley(), {}, {55, 200});
    CHECK(has(screen.text(), "│  ·    @    ·    ·  │"));
    CHECK(has(screen.text(), "│" + repeated("▀", 20) + "│"));
    CHECK(
        has(boardOf(smallValley(), withPictures, {55, 200}).text(), "│  ·  🤠   ·   · │"));
}

TEST_CASE("Each picture is one wide code point") {
    for (const char* command : {"dinos --mini", "dogforest --level e"}) {
        const Frame frame = frameAt(playedByBot(command, 1), 0);
        REQUIRE(frame.pictures.size() >= 4);
        for (const Picture& picture : frame.pictures) {
            std::string_view rest = picture.emoji;
            CHECK(columnsOf(takeCharacter(rest).value()) == 2);
            CHECK(rest.empty());
        }
    }
}

TEST_CASE("Pictures keep a stack's count, and give way to letters in narrow squares") {
    const std::string text = boardOf(smallValley(), withPictures).text();
    CHECK(has(text, "│ ·🦖 · ·│"));
    CHECK(has(text, "│ · · ·×3│"));
    CHECK(has(boardOf(smallValley(), withPictures, {24, 8}).text(), "│·D··│"));
}

TEST_CASE("A terminal that takes pictures for narrow shows everything else in its place") {
    const Canvas canvas = drawScene(smallValley(), {}, withPictures);
    const auto narrowed = [](const std::string& text, const char* narrow) {
        return replaced(replaced(text, "🦖", narrow), "🤠", narrow);
    };
    const std::string expected = narrowed(shown(canvas).text(), "? ");
    CHECK(Emulator(narrowed(repaint({}, canvas), "?")).text() == expected);
    CHECK(Emulator(narrowed(asLines(canvas), "?")).text() == expected);
}

TEST_CASE("A flash changes no symbol, fades by itself, and lets a key through") {
    const Scene calm = smallValley({dinos::Action::shootRight, Position{2, 4}, true});
    Scene lit = calm;
    lit.flash = Flash::burst;
    for (const Palette palette : {Palette::rich, Palette::basic}) {
        CHECK(boardOf(lit, {palette}).text() == boardOf(calm, {palette}).text());
        CHECK(boardOf(lit, {palette}).rows() != boardOf(calm, {palette}).rows());
    }
    CHECK(has(boardOf(lit, {Palette::none}).text(), "[D]\\"));

    const std::vector<KeyBinding> choices{{"v", "review", "review"}};
    Card interrupted(lit, choices, InputMode::keys);
    CHECK(press(interrupted, "v") == Flow::done);
    Card card(lit, choices, InputMode::keys);
    for (int moment = 0; moment < 2; ++moment) {
        REQUIRE(card.patience());
        CHECK(card.tick() == Flow::stay);
    }
    CHECK_FALSE(card.patience());
}

TEST_CASE("A meal, a trap, a falling wall, a hit and a death each flash, and a step does not") {
    const auto eventsThatFlash = [](const char* command, Seed seeds) {
        std::array<std::string, 2> events;
        for (Seed seed = 0; seed < seeds; ++seed) {
            const PlayedGame game = playedByBot(command, seed);
            for (std::size_t moment = 0; moment <= game.history.size(); ++moment) {
                const Frame frame = frameAt(game, moment);
                if (frame.prompt.empty()) { // at a wall, the event is still the last move's
                    events[frame.flash ? 1 : 0] +=
                        frame.event.text + (frame.result ? frame.result->inWords().text : "") +
                        '\n';
                }
            }
        }
        return events;
    };
    const auto forest = eventsThatFlash("dogforest --level h --bot careful", 4);
    const auto valley = eventsThatFlash("dinos --mini --bot careful", 12);
    for (const char* event : {"finds food", "a trap", "knocks down", "Hit!", "You lose"}) {
        INFO(event);
        CHECK(has(forest[1] + valley[1], event));
        CHECK_FALSE(has(forest[0] + valley[0], event));
    }
    CHECK_FALSE(has(forest[1], "\n\n"));
}

TEST_CASE("The trail is where the dog has been, and never on a trap") {
    const PlayedGame game = playedByBot("dogforest --level h --debug --bot careful", 1);
    std::vector<Position> visited;
    int trodden = 0;
    for (std::size_t moment = 0; moment < game.history.size(); ++moment) {
        const Frame frame = frameAt(game, moment);
        frame.bounds.forEach([&](Position at) {
            const Cell cell = frame.cells[at];
            if (cell.role == Role::player) {
                visited.push_back(at);
            } else if (cell.symbol == '.' || cell.symbol == 'T') {
                const bool been = std::count(visited.begin(), visited.end(), at) > 0;
                REQUIRE((cell.role == Role::trail) == been);
                trodden += been ? 1 : 0;
            }
        });
    }
    CHECK(trodden > 100);
}

TEST_CASE("A hint hides no piece, and the legend has each of its marks") {
    int marks = 0;
    forEachHint([&](const Frame& frame, const Advice& advice) {
        CHECK(advice.move.ends_with('.'));
        CHECK(advice.gist.size() < 80);
        Scene scene;
        scene.frame = frame;
        scene.marks = advice.marks;
        const std::string text = boardOf(scene, {}, {24, 80}).text();
        INFO(text);
        for (const Mark& mark : advice.marks) {
            const Cell under = frame.cells[mark.at];
            const Cell over = marked(frame, advice.marks).cells[mark.at];
            const bool isPiece = has("D23456789@FE", {&under.symbol, 1});
            REQUIRE((over.role != Role::planned || under.symbol == 'F'));
            REQUIRE((!isPiece || over.symbol == under.symbol || over.role == Role::planned));
            REQUIRE(std::any_of(frame.markLegend.begin(), frame.markLegend.end(),
                                [&](const LegendEntry& entry) {
                                    return entry.cell.role == over.role && has(text, entry.meaning);
                                }));
            ++marks;
        }
    });
    CHECK(marks > 100);
}
