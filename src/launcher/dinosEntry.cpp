#include "core/text.hpp"
#include "dinos/Game.hpp"
#include "dinos/advisor/ValleyAdvisor.hpp"
#include "dinos/advisor/bots.hpp"
#include "dinos/questions.hpp"
#include "launcher/games.hpp"

namespace wilds {
namespace {

constexpr auto presets = std::to_array<Preset>({
    {"dinos", "The classic valley: you, a dart gun and 100 dinosaurs."},
    {"gentle", "The same valley with 40 dinosaurs: a good first game.",
     [](Options& options) { options.valley = {.dinosaurs = 40}; }},
    {"mini", "A 3 by 3 valley with 2 dinosaurs, over in a minute.",
     [](Options& options) { options.valley = dinos::miniValley; }},
});

void check(const Options& options) {
    if (!dinos::hasRoom(options.valley)) {
        throw UsageError("a 1 by 1 valley has no room for dinosaurs: give --dinos 0, or more "
                         "--rows or --cols");
    }
}

void play(const Options& options) {
    Game(options.valley.rows, options.valley.cols, options.valley.dinosaurs).play();
}

} // namespace

constinit const GameEntry dinosEntry{
    .name = "dinos",
    .summary = "survive a valley of near-blind dinosaurs",
    .rules = "You (@) are in a walled valley with dinosaurs (D, or a digit for several). Shoot "
             "them all to win.\n"
             "Each turn you step, shoot or stand. Then every dinosaur takes one random step. If "
             "one ends its step on your square, you lose. Stepping onto a dinosaur is allowed: "
             "it will probably leave.\n"
             "One shot in three hits, at any distance, and removes the nearest dinosaur in line.",
    .controls = dinos::controls,
    .examples = "dinos --mini\n"
                "dinos --dinos 40 --keys --coach\n"
                "dinos --rows 20 --cols 40 --dinos 170 --seed 7",
    .presets = presets,
    .remainder = [](int left) { return counted(left, "dinosaur"); },
    .check = check,
    .play = play,
    .makeCarefulBot = make<Bot, dinos::CarefulBot>,
    .makeAdvisor = make<Advisor, dinos::ValleyAdvisor>};

} // namespace wilds
