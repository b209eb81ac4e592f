#include "dinos/ValleyView.hpp"
#include "dinos/dinos.hpp"
#include "support/Folder.hpp"
#include "support/catch.hpp"
#include "support/play.hpp"

using namespace wilds;
using namespace wilds::test;

namespace {

std::string symbolsOf(const Frame& frame) {
    std::string text;
    frame.bounds.forEach([&](Position at) { text += frame.cells[at].symbol; });
    return text;
}

/// Stands still until the end, and keeps the last two frames.
struct Bystander : Host {
    Reply ask(const Question& question, const View* view) override {
        before = view->frame();
        return replyWith(*question.ifEmpty);
    }
    void finish(const Outcome& /*outcome*/, const View& view) override { last = view.frame(); }

    Frame before;
    Frame last;
};

} // namespace

TEST_CASE("The dart is never drawn through a dinosaur that has moved into its way") {
    const auto row = [](int dinosaur, std::optional<Position> target, bool hit) {
        Valley valley(1, 7);
        valley.addPlayer(1, 1);
        valley.addDinosaur(1, dinosaur);
        return symbolsOf(
            dinos::ValleyView(valley, {dinos::Action::shootRight, target, hit}).frame());
    };
    CHECK(row(7, Position{1, 5}, true) == "@---x.D");
    CHECK(row(6, Position{1, 5}, false) == "@---oD.");
    CHECK(row(3, Position{1, 5}, true) == "@.D.x..");
    CHECK(row(3, std::nullopt, false) == "@.D....");
    CHECK(row(0, std::nullopt, false) == "@------");
}

TEST_CASE("Only the dinosaurs beside the player are threats, and their risk is said") {
    Valley valley(3, 4);
    valley.addPlayer(2, 2);
    for (const Position at : {Position{1, 2}, {2, 1}, {1, 1}, {2, 4}, {2, 4}}) {
        valley.addDinosaur(at.row, at.col);
    }
    const Frame frame = dinos::ValleyView(valley, {}).frame();
    frame.bounds.forEach([&](Position at) {
        CHECK((frame.cells[at].role == Role::threat) ==
              (at == Position{1, 2} || at == Position{2, 1}));
    });
    CHECK(frame.outlook.text == "In reach of 2: staying is a 44% risk.");
    CHECK(appearanceOf({'D', Role::threat}, frame, 2, {Palette::none}) == "[D]");
    CHECK(appearanceOf({'D', Role::threat}, frame, 1, {Palette::none}) == "!");
}

TEST_CASE("A death names the square that the dinosaur came from, the risk, and what was safer") {
    for (Seed seed = 0; seed < 40; ++seed) {
        Bystander bystander;
        Session session(bystander, seed);
        Game(3, 3, 1).play();
        Position player;
        Position threat;
        bystander.before.bounds.forEach([&](Position at) {
            player = bystander.before.cells[at].role == Role::player ? at : player;
            threat = bystander.before.cells[at].role == Role::threat ? at : threat;
        });
        const std::string& text = bystander.last.epilogue;
        CHECK(text.starts_with("It came from the square " + sideOf(player, threat) +
                               ".\nYou stood still, a 25% risk.\nStepping "));
        CHECK(text.ends_with(" was safe."));
        CHECK(bystander.last.cells[threat].role == Role::marked);
    }
    Bystander cornered;
    Session session(cornered, 1);
    Game(1, 2, 60).play();
    CHECK(cornered.last.epilogue.ends_with("Nothing was much safer."));
}

TEST_CASE("A hunt never loses, and records ordinary answers") {
    const Folder folder;
    int turns = 0;
    for (int seed = 0; seed < 60; ++seed) {
        const std::string file = folder / std::to_string(seed);
        const std::string text =
            played("dinos --dinos 12 --seed " + std::to_string(seed), "hunt\nhunt\nhunt\n", file);
        CHECK_FALSE(has(text, "You lose"));
        if (std::filesystem::exists(file)) {
            const VerifiedGame game = loaded(file);
            CHECK_FALSE(game.credit.assisted);
            CHECK(game.turns() == occurrences(text, "remaining") - 1);
            turns += game.turns();
        }
    }
    CHECK(turns > 1000);
}
