#include "dinos/ValleyView.hpp"
#include "dinos/dinos.hpp"
#include "dinos/questions.hpp"
#include "support/Emulator.hpp"
#include "support/catch.hpp"
#include "support/helpers.hpp"
#include "terminal/Scene.hpp"

using namespace wilds;
using namespace wilds::test;

namespace {

Scene valleyScene(int rows, int cols) {
    Valley valley(rows, cols);
    valley.addPlayer(rows, cols);
    Scene scene;
    scene.frame = dinos::ValleyView(valley, {}).frame();
    scene.seed = "18446744073709551615";
    scene.message = {"Message"};
    scene.prompt = dinos::moveQuestion.prompt;
    return scene;
}

Emulator shown(const Canvas& canvas) {
    return Emulator(repaint({}, canvas), canvas.size().rows, canvas.size().cols);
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

TEST_CASE("A shrinking window loses the panel, then the wide cells, then says what it needs") {
    const Scene scene = valleyScene(15, 18);
    const auto at = [&](int rows, int cols) {
        return shown(drawScene(scene, {rows, cols}, {})).text();
    };
    CHECK(has(at(24, 60), ". . @ │\n"));
    CHECK(has(at(24, 60), "Dinosaurs 0. Message"));
    CHECK(has(at(24, 30), "..@│\n"));
    CHECK(has(at(17, 20), "..@│\n"));
    CHECK(has(at(16, 80), "20x17"));
    CHECK(has(at(2, 8), "20x17"));
}

TEST_CASE("No window size makes the screen scroll or hides the cursor") {
    Dice dice(1);
    const Page page{"Title", repeated("some words 犬 ", 60)};
    for (int i = 0; i < 400; ++i) {
        const WindowSize window{dice.roll(1, 26), dice.roll(1, 90)};
        Scene scene = valleyScene(dice.roll(1, 20), dice.roll(1, 40));
        scene.typed = repeated("犬e\u0301", dice.roll(0, 50));
        scene.message.text = page.text.substr(0, 15 * indexOf(dice.roll(0, 20)));
        scene.aside = {scene.message};
        scene.backdrop = page;
        const Canvas withBoard = drawScene(scene, window, {});
        scene.frame.reset();
        for (const Canvas& canvas :
             {withBoard, drawScene(scene, window, {}), drawPage(page, 0, window, {}).value()}) {
            const Emulator screen = shown(canvas);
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

TEST_CASE("A shot's path and its hit are drawn") {
    Valley valley(1, 7);
    valley.addPlayer(1, 1);
    valley.addDinosaur(1, 3);
    const auto row = [&](bool hit) {
        const Frame frame =
            dinos::ValleyView(valley, {dinos::Action::shootRight, Position{1, 5}, hit}).frame();
        std::string text;
        frame.bounds.forEach([&](Position at) { text += frame.cells[at].symbol; });
        return text;
    };
    CHECK(row(true) == "@-D-x..");
    CHECK(row(false) == "@-D----");
}
