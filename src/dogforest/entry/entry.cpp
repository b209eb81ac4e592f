#include "dogforest/entry/entry.hpp"

#include "core/text.hpp"
#include "core/unicode.hpp"
#include "dogforest/Board.hpp"
#include "dogforest/advisor/CheapestRoutes.hpp"
#include "dogforest/advisor/ForestAdvisor.hpp"
#include "dogforest/advisor/bots.hpp"
#include "dogforest/dialogue.hpp"
#include "dogforest/puzzles/puzzles.hpp"
#include "dogforest/questions.hpp"

#include <cmath>

namespace wilds::dogforest {
namespace {

constexpr std::size_t longestName = 40;

// A wall's digits are none that move on the number pad.
constexpr auto keys = std::to_array<KeyBinding>({{"y1", "yes", "yes, knock it down"},
                                                 {"n0", "no", "no, leave it"},
                                                 {"e1", "e", recipeOf(Level::easy).name},
                                                 {"m2", "m", recipeOf(Level::medium).name},
                                                 {"h3", "h", recipeOf(Level::hard).name}});

std::optional<std::string> readName(std::string_view text) {
    const std::size_t length = plainLength(trimmed(text)).value_or(0);
    if (length == 0 || length > longestName) {
        return std::nullopt;
    }
    return std::string(trimmed(text));
}

std::vector<Option> options() {
    using Effect = Option::Effect;
    return {choiceOption("level", "the level, instead of being asked", levelChoices, Effect::shape),
            {.name = "name",
             .kind = Option::Kind::value,
             .effect = Effect::label,
             .help = "the dog's name (default " + std::string(defaultName) + ')',
             .placeholder = "NAME",
             .accepts = "1 to " + std::to_string(longestName) +
                        " characters of UTF-8 text with no control characters",
             .usual = std::string(defaultName),
             .read = readName,
             .label = "The dog's name"},
            {.name = "debug", .effect = Effect::aid, .help = "show the traps"},
            {.name = "fair",
             .effect = Effect::shape,
             .help = "deal only forests that can be won on the worst luck, by someone who knows "
                     "where the traps are"},
            // The level was an answer, so later rounds ask for theirs.
            {.name = "ask-level", .kind = Option::Kind::recordedOnly}};
}

Setup setupOf(const Deal& deal) {
    Setup setup{.debug = deal.find("debug") != nullptr, .fair = deal.find("fair") != nullptr};
    if (const DealParameter* level = deal.find("level")) {
        setup.level = levelOf(level->value.front());
        // A playback answers that question with its default, which is this level.
        setup.levelQuestion =
            deal.find("ask-level") != nullptr ? LevelQuestion::everyRound : LevelQuestion::never;
    }
    return setup;
}

void play(const Deal& deal) {
    const DealParameter* name = deal.find("name");
    const Board board(setupOf(deal), name != nullptr ? name->value : std::string(defaultName));
}

std::string titleOf(const Deal& deal) {
    const Setup setup = setupOf(deal);
    return capitalized(concat(setup.fair ? "fair " : "", recipeOf(setup.level).name, " forest"));
}

std::string inStrength(double amount) {
    return concat(std::lround(amount), " strength");
}

std::string costOfMove(const Verdict& verdict) {
    return std::lround(verdict.cost) > 0 ? " That cost about " + inStrength(verdict.cost) + '.'
                                         : "";
}

std::string costOfLuck(Reading before, Reading after) {
    return concat(" About ", inStrength(before.level), " to expect became ",
                  std::lround(after.level), '.');
}

/// A death counts as 0.
Measure strengthAtTheExit() {
    return {.title = "Expect at the exit",
            .unit = "",
            .leastTop = 1,
            .ofResult = [](const Outcome& outcome) { return outcome.won ? outcome.left : 0.0; },
            .inWords = [](Reading reading) { return inStrength(reading.level); },
            .costOfMove = costOfMove,
            .costOfLuck = costOfLuck};
}

/// Each was found by a search for a position whose best answer is better than any other by far.
std::vector<Lesson> lessons() {
    return {
        {"A detour for a meal",
         concat("Your score is the strength that the dog brings to the exit. A step costs ",
                stepCost, ", but a step onto food or the exit is free. A meal gives about ",
                std::lround(meanAmount), ", so a short detour pays."),
         {{"level", "e"}},
         52},
        {"Through, or around",
         concat("To break a wall, step into it and say yes. That costs ", wallCost, " in place of ",
                stepCost, ". Head for the nearest meal, and count both ways there."),
         {{"level", "e"}},
         25122,
         "",
         "The shortest walk round the walls has 7 steps before the meal."},
        {"Keep enough for a trap",
         concat("Traps are hidden in the open ground. A step onto one costs ", leastAmount, " to ",
                mostAmount,
                ", and at 0 the dog dies. The straight way home costs 12 of your 14, so almost any "
                "trap would be the end. Keep some strength to spare."),
         {{"level", "m"}},
         21233,
         "d r r r y r r r r y r r y r r y r r r"}};
}

std::string basics() {
    const auto symbol = [](Square square) { return static_cast<char>(square); };
    const std::string amount = concat(leastAmount, " to ", mostAmount);
    return concat("Get the dog (", dogSymbol, ") to the exit (", symbol(Square::exit),
                  ") before its strength of ", startingStrength, " runs out.\nA step costs ",
                  stepCost, ". Instead of that, food (", symbol(Square::food), ") gives ", amount,
                  ", and a hidden trap takes ", amount, ". Knocking down a wall costs ", wallCost,
                  " and needs more than ", wallCost, "; leaving it standing costs ", hesitationCost,
                  '.');
}

std::string rules() {
    return basics() +
           "\nThe straight way is usually too long, so go from meal to meal. Harder levels have "
           "longer walls and less food.\nYour score is the strength that is left. Par is the "
           "strength "
           "that good play can expect from the first position.";
}

} // namespace

GameEntry entry() {
    return {.name = "dogforest",
            .summary = "get a puppy across a forest of walls, food and hidden traps",
            .title = "Dog forest",
            .goal = "Reach the exit before the dog's strength runs out.",
            .story = "There is food in this evil forest, and there are traps.",
            .rules = rules(),
            .examples = {{"dogforest --name Rex --coach", "your own dog, and hints"},
                         {"dogforest --fair --level h", "hard, but never hopeless"},
                         {"dogforest --debug", "with the traps in view"},
                         {"dogforest --auto", "watch the advisor play"}},
            .options = options(),
            .presets = {{"dogforest", "Forest", "get a puppy home, past walls and traps"}},
            .place = "forest",
            .daily = std::vector<DealParameter>{{"level", "h"}, {"fair"}},
            .lessons = lessons(),
            .basics = basics(),
            .gentle = {"easy", "Easy forest", "a good first game", {{"level", "e"}}},
            .controls = {{"u d l r", "step"}, {"rrrd", "several steps"}},
            .keys = keys,
            .measure = strengthAtTheExit(),
            .hasPar = true,
            .remainder = [](int left) { return inStrength(left); },
            .play = play,
            .describeDeal = titleOf,
            .makeCarefulBot = make<Bot, CarefulBot>,
            .makeAdvisor = make<Advisor, ForestAdvisor>,
            .puzzleIdeas = puzzleIdeas()};
}

} // namespace wilds::dogforest
