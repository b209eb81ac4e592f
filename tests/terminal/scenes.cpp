#include "dinos/ValleyView.hpp"
#include "dinos/dinos.hpp"
#include "dinos/questions.hpp"
#include "support/catch.hpp"
#include "support/helpers.hpp"
#include "support/widgets.hpp"
#include "terminal/Card.hpp"
#include "terminal/Pager.hpp"

using namespace wilds;
using namespace wilds::test;

namespace {

Scene valleyScene(int rows, int cols) {
    Valley valley(rows, cols);
    valley.addPlayer(rows, cols);
    Scene scene;
    scene.frame = dinos::ValleyView(valley, {}).frame();
    scene.dealt = {"Seed", "18446744073709551615"};
    scene.controls = {{"Enter", "stand still"}};
    scene.message = "Message";
    scene.prompts = {std::string(dinos::moveQuestion.prompt)};
    return scene;
}

} // namespace

TEST_CASE("Every valley fits 80x24 with its panel, message and prompt") {
    for (const int rows : {1, 15, 20}) {
        for (int cols = 1; cols <= MAXCOLS; ++cols) {
            const Emulator screen = shown(drawScene(valleyScene(rows, cols), {}, {}));
            REQUIRE(screen.scrolls() == 0);
            for (const char* part : {"┘", "18446744073709551615", "a dinosaur", "stand still",
                                     "\nMessage\nMove (u/d/l/r/su/sd/sl/sr/q or nothing):\n"}) {
                REQUIRE(has(screen.text(), part));
            }
        }
    }
}

TEST_CASE("A shrinking window loses the wide squares, then the panel, then says what it needs") {
    Card card(valleyScene(15, 18), {}, InputMode::keys);
    const auto at = [&](int rows, int cols) { return textOf(card, {rows, cols}); };
    CHECK(has(at(20, 60), "· · @│"));
    CHECK(has(at(20, 60), "│ Dinosaurs  0"));
    CHECK(has(at(20, 50), "··@│"));
    CHECK(has(at(20, 50), "│ Dinosaurs  0"));
    CHECK(has(at(24, 30), "··@│\n"));
    CHECK(has(at(24, 30), "Message Dinosaurs 0."));
    CHECK(has(at(17, 20), "··@│\n"));
    CHECK(has(at(16, 30), "20x17"));
    CHECK(has(at(2, 8), "20x17"));
}

TEST_CASE("From 50 columns up, the panel cuts no word short") {
    Scene scene = valleyScene(15, 18);
    scene.frame->turn = 1;
    scene.sharedControls = {{"Tab", "hint (makes it assisted)"}};
    for (int cols = 50; cols <= 90; ++cols) {
        const std::string text = shown(drawScene(scene, {24, cols}, {})).text();
        for (const char* part : {"can reach you", "assisted)", "18446744073709551615"}) {
            INFO(text);
            CHECK(has(text, part));
        }
    }
}

TEST_CASE("No window size makes the screen scroll or hides the cursor") {
    Dice dice(1);
    const Page page{"Title", repeated("some words 犬 ", 60)};
    for (int i = 0; i < 400; ++i) {
        const WindowSize window{dice.roll(1, i % 2 == 0 ? 26 : 60),
                                dice.roll(1, i % 2 == 0 ? 90 : 220)};
        Scene scene = valleyScene(dice.roll(1, 20), dice.roll(1, 40));
        scene.typed = repeated("犬e\u0301", dice.roll(0, 50));
        scene.message = page.text.substr(0, 15 * indexOf(dice.roll(0, 20)));
        scene.aside = {{scene.message}};
        scene.backdrop = page;
        const Look look{.pictures = i % 3 == 0};
        Card withBoard(scene, {}, InputMode::lines);
        scene.frame.reset();
        Card without(scene, {}, InputMode::lines);
        Pager pager(page);
        for (Widget* widget : std::array<Widget*, 3>{&withBoard, &without, &pager}) {
            const Emulator screen = shown(canvasOf(*widget, window, look));
            REQUIRE(screen.scrolls() == 0);
            REQUIRE(Bounds{{0, 0}, {window.rows - 1, window.cols - 1}}.contains(screen.cursor()));
        }
    }
}

TEST_CASE("Painting only the changes gives the same screen as painting afresh") {
    constexpr std::array words{"a", "bc d", "犬猫", "e\u0301", "─", "x     y", "\x1B[2J"};
    const WindowSize window{4, 24};
    Dice dice(2);
    Emulator screen("", window.rows, window.cols);
    std::optional<Canvas> before;
    for (int i = 0; i < 500; ++i) {
        Canvas canvas(window, {});
        Dice steady(indexOf(i / 8)); // so that neighbouring canvases have much in common
        for (int row = 0; row < window.rows; ++row) {
            Position at{row, 0};
            for (int word = dice.roll(3, 8); word > 0; --word) {
                const int usual = steady.roll(0, 6);
                const int pick = dice.roll(0, 5) == 0 ? dice.roll(0, 6) : usual;
                at = canvas.put(at, words.at(indexOf(pick)), static_cast<Role>(steady.roll(0, 4)));
            }
        }
        screen.feed(repaint(before, canvas));
        REQUIRE(screen.rows() == shown(canvas).rows());
        before = canvas;
    }
}
