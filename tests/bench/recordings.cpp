#include "bench/bench.hpp"
#include "platform/Child.hpp"
#include "recording/format.hpp"
#include "support/Seat.hpp"
#include "support/play.hpp"

namespace wilds::bench {
namespace {

using namespace test;

double secondsOf(int runs, const Launch& launch) {
    return medianSeconds(runs, [&] {
        if (const Finished result = run(launch); result.status != 0) {
            throw std::runtime_error(launch.command[0] + " failed: " + result.err);
        }
    });
}

void record(const std::string& command, const std::string& file, const std::string& input) {
    run({.command = wordsOf(command + " --record " + file), .output = Launch::Output::discarded},
        input);
}

void resuming() {
    const Folder folder;
    const auto resume = [&](int runs, const char* name) {
        return secondsOf(runs, {{"wilds", "resume", folder / name}});
    };
    // Walking into the edge is free, so a forest round can have any length.
    const std::string forest = "dogforest --level e --seed 1";
    record(forest, folder / "short", repeated("l\n", 1000));
    record(forest, folder / "long", repeated("l\n", 100'000));
    record(forest, folder / "longest", repeated("l\n", 1'000'000));
    record(forest, folder / "undos", repeated("l undo\n", 50'000));
    record(forest, folder / "all-undos", repeated("l undo\n", 500'000));

    const double startUp = secondsOf(201, {wordsOf(forest)});
    reportAgainst("resuming 1,000 turns", resume(201, "short"), "start-up", startUp);
    reportAgainst("resuming 1,000,000 answers", resume(3, "longest"), "100,000", resume(9, "long"));
    reportAgainst("  half of them undos", resume(3, "all-undos"), "100,000", resume(9, "undos"));
}

void scores() {
    const Folder state;
    Launch cat{.command = {"/bin/cat"}, .output = Launch::Output::discarded};
    Dice dice(1);
    // As under careful play: a quarter are long wins, and the rest are short losses.
    for (Seed game = 0; game < 10'000; ++game) {
        const bool won = dice.roll(1, 4) == 1;
        const int turns = won ? dice.roll(400, 500) : dice.roll(1, 150);
        LineComposer composer;
        std::string text =
            composer.header({"dinos", {{"rows", "15"}, {"cols", "18"}, {"dinos", "100"}}, game},
                            "2026-12-25T00:00:00Z");
        for (int turn = 0; turn < turns; ++turn) {
            text += composer.answer(dice.roll(1, 3) == 1 ? "u" : "sl", 0);
        }
        cat.command.push_back(
            state / ("wilds/dinos-20250101-" + std::to_string(100'000 + game) + ".wilds"));
        store(cat.command.back(), text + composer.result({won, turns, won ? 0 : 70}));
    }
    const std::map<std::string, std::string> environment{{"XDG_STATE_HOME", state.path()}};
    const double reading = secondsOf(9, cat);
    const auto until = [&](const std::string& command, std::string_view text) {
        return medianSeconds(9, [&] { Seat(command, environment).await(text); });
    };
    reportAgainst("scores over 10,000 games", secondsOf(9, {{"wilds", "scores"}, environment}),
                  "cat", reading);
    reportAgainst("the home screen", until("wilds", "Classic"), "cat", reading);
    reportAgainst("a daily game's first screen", until("dinos --daily", "Dinosaurs"), "cat",
                  reading);
}

/// A screen must work out the par, or judge the choices, only of the forests that it shows.
void forests() {
    const Folder state;
    std::filesystem::create_directories(state / "wilds");
    const GameEntry& forest = *findGame(games(), "dogforest");
    for (Seed seed = 0; seed < 10'000; ++seed) {
        const Deal deal{forest.name, {{"level", "e"}}, seed};
        const PlayedGame game = playedBy(*makeBot(forest, BotKind::careful), forest, deal);
        LineComposer composer;
        std::string text = composer.header(deal, "2026-12-25T00:00:00Z");
        playBack(forest, deal, [&](std::size_t index, const Question& question, const View& view) {
            text += composer.answer(question.nameOf(*game.history.at(index)), stateCheckOf(view));
            return game.history.at(index);
        });
        store(state / concat("wilds/", seed), text + composer.result(game.outcome.value()));
    }
    const Seat::Environment environment{{"XDG_STATE_HOME", state.path()}};
    const auto until = [&](const std::string& command, const char* keys, std::string_view text) {
        return medianSeconds(5, [&] {
            Seat seat(command, environment);
            seat.send(keys);
            seat.await(text);
        });
    };
    const double plain = until("wilds list --plain", "", "forest");
    reportAgainst("listing 10,000 forests on a terminal", until("wilds list", "", "par "),
                  "--plain", plain);
    reportAgainst("  by way of the home screen", until("wilds", "games\r", "the latest first"),
                  "that", plain);
    const double scores = until("wilds scores", "", "Choices cost");
    reportAgainst("  their scores", scores, "that", plain);
    reportAgainst("  until the last ten are judged", until("wilds scores", "", "On average"),
                  "that", scores);
}

} // namespace

void recordings() {
    resuming();
    scores();
    forests();
}

} // namespace wilds::bench
