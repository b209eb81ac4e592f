#include "support/widgets.hpp"

#include "dinos/questions.hpp"
#include "dogforest/questions.hpp"
#include "play/Viewer.hpp"
#include "support/catch.hpp"
#include "support/fixtures.hpp"
#include "support/play.hpp"
#include "terminal/Card.hpp"
#include "terminal/Menu.hpp"
#include "terminal/Pager.hpp"
#include "terminal/Prompt.hpp"

using namespace wilds;
using namespace wilds::test;

namespace {

VerifiedGame fixtureGame(const std::string& name) {
    return loaded(fixtureFile(name));
}

const std::vector<KeyBinding> cardChoices{{"v*", "review", "review"}, {"z-", "undo", "undo"}};

Scene sceneOf(const PlayedGame& game) {
    Scene scene;
    scene.frame = frameAt(game, 0);
    return scene;
}

/// One of each widget, in one input mode.
struct Widgets {
    explicit Widgets(InputMode inputMode) : mode(inputMode) {}

    std::array<Widget*, 5> all() { return {&prompt, &card, &viewer, &menuWidget, &pager}; }

    InputMode mode;
    VerifiedGame game = fixtureGame("valley-daily");
    Analysis analysis{game};
    Scene scene = sceneOf(game);
    LineEditor editor{mode, {Keyset::udlr, game.entry->keys}};
    Menu menu{"Title",
              "",
              {{.name = "one", .label = "One", .number = "1"},
               {},
               {.name = "two", .label = "Two", .number = "2"}}};

    Prompt prompt{scene, dinos::moveQuestion, editor};
    Card card{scene, cardChoices, mode};
    Viewer viewer{analysis, Opening::atWorstMistake, Keyset::udlr};
    MenuWidget menuWidget{menu};
    Pager pager{{"Title", repeated("line\n", 30) + "last"}};
};

} // namespace

TEST_CASE("A paste presses no key on any screen") {
    for (const InputMode mode : {InputMode::keys, InputMode::lines}) {
        for (const std::string text : {"q", "?", "v", "p", "u\r", "two\r\r", " \r\x04\x1B[A"}) {
            Widgets widgets(mode);
            for (Widget* widget : widgets.all()) {
                CHECK(press(*widget, pasted(text)) == Flow::stay);
            }
        }
    }
}

TEST_CASE("Every screen is left by Ctrl-D, and by q unless a line is being typed") {
    Widgets widgets(InputMode::keys);
    for (Widget* widget : widgets.all()) {
        CHECK(press(*widget, "\x04") == Flow::quit);
        CHECK(press(*widget, "Q") == Flow::quit);
    }
    CHECK(press(widgets.menuWidget, "seq") == Flow::stay);
    Widgets typing(InputMode::lines);
    CHECK(press(typing.prompt, "q") == Flow::stay);
}

TEST_CASE("In a window that is too small, only q does anything") {
    constexpr WindowSize small{10, 30};
    for (const InputMode mode : {InputMode::keys, InputMode::lines}) {
        Widgets widgets(mode);
        for (Widget* widget :
             std::array<Widget*, 3>{&widgets.prompt, &widgets.card, &widgets.viewer}) {
            const std::string before = textOf(*widget);
            CHECK(has(textOf(*widget, small), "too small"));
            CHECK(press(*widget, "u\rv\rp" + leftKey, small) == Flow::stay);
            CHECK(textOf(*widget) == before);
            CHECK(press(*widget, "q", small) == Flow::quit);
        }
    }
}

TEST_CASE("A card is dismissed only by one of its choices") {
    Widgets keys(InputMode::keys);
    CHECK(press(keys.card, downKey + " udlrhjkwasfxyn.+0123456789\r\t\x1B") == Flow::stay);
    CHECK(press(keys.card, "-") == Flow::done);
    CHECK(keys.card.chosen() == 1);

    Widgets lines(InputMode::lines);
    CHECK(press(lines.card, "su\r\rn\rhunt\rrev\r") == Flow::stay);
    CHECK(has(textOf(lines.card), "none of the choices"));
    CHECK(press(lines.card, " Review \r") == Flow::done);
    CHECK(lines.card.chosen() == 0);
}

TEST_CASE("A menu's cursor follows the arrows and what is typed, and skips a gap") {
    Widgets widgets(InputMode::keys);
    press(widgets.menuWidget, downKey);
    CHECK(widgets.menu.cursor == 2);
    CHECK(press(widgets.menuWidget, "ONE\r") == Flow::done);
    CHECK(widgets.menu.cursor == 0);
}

TEST_CASE("A long page turns at Enter, and keeps its place when the window changes") {
    Widgets widgets(InputMode::keys);
    CHECK(has(textOf(widgets.pager), "Enter shows more."));
    CHECK(press(widgets.pager, "\r\x0C") == Flow::stay);
    CHECK(has(textOf(widgets.pager), "last"));
    CHECK(has(textOf(widgets.pager, {50, 80}), "last"));
    CHECK(press(widgets.pager, "\r") == Flow::done);
}

TEST_CASE("A replay plays from the first turn, and steps and jumps either way") {
    const VerifiedGame game = fixtureGame("valley-won");
    Analysis analysis(game);
    Viewer viewer(analysis, Opening::playing, Keyset::udlr);
    CHECK(has(textOf(viewer), "Turn       1 of 8"));
    for (int turn = 0; turn < 8; ++turn) {
        REQUIRE(viewer.patience());
        viewer.tick();
    }
    analysis.advance();
    CHECK_FALSE(viewer.patience());
    CHECK(has(textOf(viewer), "You win."));
    const std::vector<std::pair<std::string, std::string>> jumps{
        {leftKey, "8"}, {"\x1B[H", "1"},  {rightKey, "2"},       {"\x1B[6~", "7"},
        {"4\r", "4"},   {"\x1B[5~", "1"}, {"\x1B[F", "the end"}, {"99999999999\x7F\r", "the end"}};
    for (const auto& jump : jumps) {
        press(viewer, jump.first);
        CHECK(has(textOf(viewer), "Turn       " + jump.second));
    }
    CHECK(press(viewer, "p") == Flow::done);
    CHECK(viewer.branch() == 7U);
    CHECK(viewer.wish() == Viewer::Wish::playOn);
}

TEST_CASE("A review starts at the worst mistake, and jumps between mistakes") {
    const PlayedGame game = playedByBot("dogforest --bot careful", 3);
    Analysis analysis = analysed(game);
    Viewer viewer(analysis, Opening::atWorstMistake, Keyset::udlr);
    CHECK(has(textOf(viewer), "Accuracy"));
    press(viewer, "\t");
    for (const char* part : {"Paused", "Mistake ", "That cost", "The answer: ", "^", "!"}) {
        CHECK(has(textOf(viewer), part));
    }
    press(viewer, repeated(upKey, 20));
    CHECK(has(textOf(viewer), "Mistake 1 of"));
    press(viewer, downKey);
    CHECK(has(textOf(viewer), "Mistake 2 of"));
}

TEST_CASE("A menu wraps around, and the terminal's cursor is on the chosen item") {
    Widgets widgets(InputMode::keys);
    for (const char* label : {"Two", "One"}) {
        press(widgets.menuWidget, upKey);
        const Emulator screen = shown(canvasOf(widgets.menuWidget, {}, {}));
        CHECK(widgets.menu.items[widgets.menu.cursor].label == label);
        const auto& row = screen.rows()[indexOf(screen.cursor().row)];
        CHECK(row[indexOf(screen.cursor().col) + 1].text[0] == label[0]);
    }
}

TEST_CASE("A click chooses the item whose words are under it, in a window of any size") {
    for (const WindowSize window : {WindowSize{20, 50}, {55, 200}}) {
        Widgets widgets(InputMode::keys);
        const std::string text = textOf(widgets.menuWidget, window);
        const auto clickOn = [&](std::string_view label, Position offset = {}) {
            const std::string above = '\n' + text.substr(0, text.find(label));
            const int row = occurrences(above, "\n") + offset.row;
            const int col = static_cast<int>(above.size() - above.rfind('\n')) + offset.col;
            return press(widgets.menuWidget, concat("\x1B[<0;", col, ';', row, 'M'), window);
        };
        CHECK(clickOn("Title") == Flow::stay);
        CHECK(clickOn("One", {1, 0}) == Flow::stay); // the gap
        CHECK(clickOn("Two", {0, 3}) == Flow::stay);
        CHECK(clickOn("Two", {0, -20}) == Flow::stay);
        CHECK(clickOn("Two", {0, 2}) == Flow::done);
        CHECK(widgets.menu.cursor == 2);
    }
}

TEST_CASE("Escape, which may be half of a slow arrow, leaves neither a review nor home") {
    Widgets widgets(InputMode::keys);
    CHECK(press(widgets.viewer, "\x1B\x1B\x1B") == Flow::stay);
    CHECK(press(widgets.menuWidget, "\x1B") == Flow::quit);
    widgets.menu.isHome = true;
    CHECK(press(widgets.menuWidget, "\x1B") == Flow::stay);
}

TEST_CASE("The wheel, a release and another button do nothing on any screen") {
    for (const InputMode mode : {InputMode::keys, InputMode::lines}) {
        Widgets widgets(mode);
        for (Widget* widget : widgets.all()) {
            const std::string before = textOf(*widget);
            CHECK(press(*widget, "\x1B[<64;9;3M\x1B[<65;9;3M\x1B[<0;9;3m\x1B[<2;9;3M\x1B[M`uq") ==
                  Flow::stay);
            CHECK(textOf(*widget) == before);
        }
    }
}

TEST_CASE("A step never knocks down a wall, and y does at once") {
    const VerifiedGame game = fixtureGame("forest-at-wall");
    Scene scene;
    scene.frame = frameAt(game, game.history.size());
    LineEditor editor(InputMode::keys, {Keyset::udlr, game.entry->keys});
    Prompt prompt(scene, dogforest::wallQuestion, editor);
    CHECK(press(prompt, repeated(upKey + downKey + leftKey + rightKey + "udlr", 3)) == Flow::stay);
    CHECK_FALSE(prompt.patience());
    CHECK(press(prompt, "y") == Flow::done);
    CHECK(editor.take() == "yes");
}
