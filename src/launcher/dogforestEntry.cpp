#include "dogforest/Board.hpp"
#include "dogforest/advisor/ForestAdvisor.hpp"
#include "dogforest/advisor/bots.hpp"
#include "dogforest/questions.hpp"
#include "launcher/games.hpp"

namespace wilds {
namespace {

constexpr auto presets = std::to_array<Preset>({
    {"dogforest", "Get a puppy past walls and hidden traps to the exit."},
});

void play(const Options& options) {
    const Board board(options.forest);
}

} // namespace

constinit const GameEntry dogforestEntry{
    .name = "dogforest",
    .summary = "get a puppy across a forest of walls, food and hidden traps",
    .rules = "Get the dog (D) to the exit (E) before its strength of 50 runs out.\n"
             "A step costs 2. Instead of that, food (F) gives 2 to 17, and a hidden trap takes 2 "
             "to 17. Knocking down a wall (_ or |) costs 6 and needs more than 6; leaving it "
             "standing costs 1.\n"
             "The straight way is usually too long, so go from meal to meal. Harder levels have "
             "longer walls and less food.",
    .controls = dogforest::controls,
    .examples = "dogforest --name Rex --level easy --keys\n"
                "dogforest --fair --level hard\n"
                "dogforest --name fido --debug --seed 7",
    .presets = presets,
    .remainder = [](int left) { return std::to_string(left) + " strength"; },
    .check = [](const Options&) {},
    .play = play,
    .makeCarefulBot = make<Bot, dogforest::CarefulBot>,
    .makeAdvisor = make<Advisor, dogforest::ForestAdvisor>};

} // namespace wilds
