#include "dinos/entry/entry.hpp"

#include "core/text.hpp"
#include "dinos/Game.hpp"
#include "dinos/ValleyView.hpp"
#include "dinos/advisor/ValleyAdvisor.hpp"
#include "dinos/advisor/bots.hpp"
#include "dinos/puzzles/puzzles.hpp"
#include "dinos/questions.hpp"

namespace wilds::dinos {
namespace {

constexpr Setup gentleValley{.dinosaurs = 40};
constexpr Setup dailyValley{.dinosaurs = 60};

constexpr auto keys =
    std::to_array<KeyBinding>({{"sf0", "s", "shoot", KeyBinding::Kind::aim},
                               {" .5", "stand", "stand"},
                               {"hx+", "hunt", "hunt", KeyBinding::Kind::command}});

std::optional<Answer> huntingAnswer(const View& view) {
    const std::optional<Action> action = huntingAction(fieldOf(view));
    return action ? std::optional(answerFor(*action)) : std::nullopt;
}

std::string huntSummary(const View& view, int firstTurn, int dinosaursThen) {
    const Field field = fieldOf(view);
    if (view.turn() == firstTurn) {
        return "You cannot hunt with a dinosaur beside you: staying is " +
               riskInWords(riskOfStaying(field)) + '.';
    }
    return "Hunted " + counted(view.turn() - firstTurn, "turn") + ": " +
           counted(dinosaursThen - field.dinosaurs, "hit") + '.';
}

Setup setupOf(const Deal& deal) {
    return {numberIn(deal, "rows", classicValley.rows), numberIn(deal, "cols", classicValley.cols),
            numberIn(deal, "dinos", classicValley.dinosaurs)};
}

std::string inWords(Setup setup) {
    return concat(setup.rows, " by ", setup.cols, " with ", counted(setup.dinosaurs, "dinosaur"));
}

std::vector<Option> options() {
    constexpr auto shape = Option::Effect::shape;
    return {numberOption("rows", "the valley's height", {1, MAXROWS}, classicValley.rows, shape),
            numberOption("cols", "the valley's width", {1, MAXCOLS}, classicValley.cols, shape),
            numberOption("dinos", "how many dinosaurs", {0, MAXDINOSAURS}, classicValley.dinosaurs,
                         shape),
            {.name = "mini",
             .help = "the mini valley: " + inWords(miniValley),
             .standsFor = parametersFor(miniValley)}};
}

Preset gentlePreset() {
    return {"gentle", "Gentle valley",
            counted(gentleValley.dinosaurs, "dinosaur") + ", a good first game",
            parametersFor(gentleValley)};
}

std::vector<Preset> presets() {
    return {{"dinos", "Classic valley", counted(classicValley.dinosaurs, "dinosaur"),
             parametersFor(classicValley)},
            gentlePreset(),
            {"mini", "Mini valley", inWords(miniValley) + ", a minute", parametersFor(miniValley)}};
}

/// Each move was found by a search for a first turn whose best answer is better than any other by
/// far. The valley is small enough to get large squares in a standard window.
std::vector<Lesson> lessons() {
    const std::vector<DealParameter> sparse = parametersFor({7, 8, 10});
    const std::vector<DealParameter> crowded = parametersFor({7, 8, 14});
    return {
        {"A safe square",
         "You win by tranquilizing them all. After your move, each takes one random step. If one "
         "lands on you, you lose. "
         "So step to a square that has no dinosaur beside it.",
         sparse, 49802},
        {"Step onto it",
         "Every dinosaur has to move. So its own square is safe, if no other is beside it.",
         crowded, 43088},
        {"Mind the wall",
         "A dinosaur that walks into a wall stays where it is. So do not step onto one that is "
         "next to a wall. A digit is that many dinosaurs.",
         crowded, 75097},
        {"Shoot first",
         "When no square is safe, a shot may be safer than any step. One in three hits, and that "
         "dinosaur is gone before the others move.",
         sparse, 13431},
        {"Leave the crowd",
         "Two squares are safe here. Take the one with fewer dinosaurs within three steps of it.",
         crowded, 136602, "", "Within three steps after each step: up 8; down 4; left 3; right 9."},
        {"Head for a corner",
         "Two squares are safe, and equally crowded. Go towards the nearest corner, where "
         "dinosaurs can come from only two sides.",
         crowded, 1353935},
        {.title = "Hunt",
         .teaching =
             "With no dinosaur beside you, it is safe to shoot or wait. Most turns are like that, "
             "and hunt plays them for you until one comes close. The game still counts.",
         .parameters = parametersFor({7, 8, 5}),
         .seed = 93,
         .isHunt = true}};
}

std::string titleOf(const Deal& deal) {
    static const std::vector<Preset> named = presets();
    const Setup setup = setupOf(deal);
    for (const Preset& preset : named) {
        if (setup == setupOf({"", preset.parameters})) {
            return preset.title;
        }
    }
    const bool usualSize = setup.rows == classicValley.rows && setup.cols == classicValley.cols;
    return concat("Valley of ", setup.dinosaurs,
                  usualSize ? "" : concat(", ", setup.rows, 'x', setup.cols));
}

std::string basics() {
    return "You (@) are in a walled valley with dinosaurs (D, or a digit for several). Shoot "
           "them all to win.\n" +
           rulesOfATurn() +
           "\nSo a square is dangerous when a dinosaur is BESIDE it. One that is on it has to "
           "leave, unless it walks into a wall.";
}

std::string rules() {
    return basics() +
           "\n"
           "While none is beside you, hunt shoots and waits for you, at no risk.\n"
           "When one is, three rules win the most. Take the least risk: that wins 24% of classic "
           "valleys. Among equals, go towards a corner: 36%. But first prefer the square with the "
           "fewest dinosaurs within three steps: 42%.";
}

void play(const Deal& deal) {
    const Setup setup = setupOf(deal);
    Game(setup.rows, setup.cols, setup.dinosaurs).play();
}

void check(const Deal& deal) {
    if (!hasRoom(setupOf(deal))) {
        throw UsageError("a 1 by 1 valley has no room for dinosaurs",
                         "give --dinos 0, or more --rows or --cols");
    }
}

} // namespace

GameEntry entry() {
    return {.name = "dinos",
            .summary = "survive a valley of near-blind dinosaurs",
            .title = "Dinosaur valley",
            .goal = "Tranquilize them all to win. Use hunt to play the safe turns.",
            .story = "You parachuted into a theme park's breeding ground, ringed by cliffs.",
            .rules = rules(),
            .examples = {{"dinos --dinos 40 --coach", "learn, with a hint at every turn"},
                         {"dinos --rows 20 --cols 40 --dinos 170", "the largest valley"},
                         {"dinos --keyset wasd", "other letters to move by; or vi"},
                         {"dinos --seed 7", "the same deal as a classmate"},
                         {"dinos --auto", "watch the advisor play"}},
            .options = options(),
            .presets = presets(),
            .place = "valley",
            .daily = parametersFor(dailyValley),
            .lessons = lessons(),
            .basics = basics(),
            .gentle = gentlePreset(),
            .hasForm = true,
            .controls = {{"u d l r", "step"},
                         {"su sd sl sr", "shoot"},
                         {"Enter", "stand still"},
                         {"hunt", "play while it is safe"}},
            .keys = keys,
            .remainder = [](int left) { return counted(left, "dinosaur"); },
            .play = play,
            .check = check,
            .describeDeal = titleOf,
            .makeCarefulBot = make<Bot, CarefulBot>,
            .makeAdvisor = make<Advisor, ValleyAdvisor>,
            .huntingAnswer = huntingAnswer,
            .huntSummary = huntSummary,
            .puzzleIdeas = puzzleIdeas()};
}

} // namespace wilds::dinos
