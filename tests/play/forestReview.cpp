#include "core/lists.hpp"
#include "dogforest/advisor/Plan.hpp"
#include "dogforest/advisor/bots.hpp"
#include "dogforest/questions.hpp"
#include "play/Viewer.hpp"
#include "play/lessons.hpp"
#include "play/results.hpp"
#include "support/catch.hpp"
#include "support/play.hpp"
#include "support/widgets.hpp"

using namespace wilds;
using namespace wilds::dogforest;
using namespace wilds::test;

namespace {

const std::string charge = "u u r r r r r r r y r r r r r r r r y r r r r";

PlayedGame forestOf(const std::string& level, Seed seed, const std::string& answers) {
    return gameOf({"", "", {{"level", level}}, seed, answers}, games()[1]);
}

/// It goes for the nearest meal, for as long as one is near.
struct GreedyBot final : ForestBot {
    Direction choose(const Sight& sight) override {
        const CheapestRoutes routes(terrainOverMeals(sight), sight.dog);
        const auto costOf = [&](Position at) { return routes.costTo(at).strength; };
        std::vector<Position> meals = squaresOf(sight.forest, Square::food);
        std::erase_if(meals, [&](Position meal) { return costOf(meal) >= 24; });
        return stepAlong(routes.routeTo(meals.empty() ? sight.forest.exit : leastBy(meals, costOf)),
                         sight);
    }
};

/// The advisor's game, with those answers before its answer of that number.
PlayedGame withDetour(const PlayedGame& best, std::size_t before,
                      const std::vector<Answer>& detour) {
    std::vector<Answer> answers;
    for (std::size_t i = 0; i < best.history.size(); ++i) {
        append(answers, i == before ? detour : std::vector<Answer>());
        answers.push_back(best.history.at(i).value());
    }
    PlayedGame game{best.entry, best.deal};
    game.outcome = playBack(*game.entry, game.deal,
                            [&](std::size_t index, const Question& question, const View&) {
                                game.history.add(question, answers.at(index));
                                return std::optional(answers.at(index));
                            });
    return game;
}

} // namespace

TEST_CASE("A charge for the exit is two decisions, which the review names with their whole cost") {
    const PlayedGame game = forestOf("h", 11, charge);
    const Analysis analysis = analysed(game);
    REQUIRE(analysis.mistakes().size() == 2);
    CHECK(analysis.mistakes()[0].when() == "turns 7 to 13");
    CHECK(analysis.mistakes()[0].account ==
          "The better way had 4 meals that you missed. That cost about 18 strength.");
    CHECK(analysis.mistakes()[1].account ==
          "The better way had 1 meal that you missed. That cost about 7 strength.");
    CHECK(analysis.accuracy() < 40);
    CHECK(has(analysis.summary(), "Your choices decided this game"));
    CHECK(parInWords(analysis) == "Par 33, choices -25, luck -5.");
}

TEST_CASE("Where better moves are withheld, so is the name of the wrong plan") {
    const PlayedGame game = forestOf("h", 11, charge.substr(0, charge.size() - 2));
    const std::string report = reportOn(game, Report::sentencesOnly, [] { return false; });
    CHECK((has(report, "You went right. That cost about 18") && !has(report, "missed")));
    Analysis analysis = analysed(game);
    Viewer viewer(analysis, Opening::atWorstMistake, Keyset::udlr, BetterMoves::withheld);
    CHECK((has(textOf(viewer), "turns 7 to 13") && !has(textOf(viewer), "missed")));
}

TEST_CASE("A greedy dog is told that it went too far for a meal") {
    GreedyBot greedy;
    const PlayedGame game = playedBy(greedy, games()[1], {"dogforest", {{"level", "e"}}, 2});
    const Analysis analysis = analysed(game);
    REQUIRE(analysis.mistakes().size() == 1);
    CHECK(analysis.mistakes()[0].account ==
          "You went too far for 2 meals. That cost about 31 strength.");
}

TEST_CASE("A review marks the meals that it speaks of, and sets the two ways side by side") {
    const PlayedGame game = forestOf("m", 683377689451,
                                     "d d d d d r r r r u u r r r u u u d r d u r r r y r r r u y "
                                     "u u y u u u l u l u r r r r r y r d d r");
    Analysis analysis = analysed(game);
    REQUIRE(analysis.mistakes().size() == 1);
    const Analysis::Setback& mistake = analysis.mistakes()[0];
    CHECK(mistake.account ==
          "The better way had 5 meals that you missed. That cost about 5 strength.");
    Viewer viewer(analysis, Opening::atWorstMistake, Keyset::udlr);
    CHECK((has(textOf(viewer), "missed meal") && !has(textOf(viewer), "your way")));
    press(viewer, "\t");
    for (const WindowSize window : {WindowSize{24, 80}, WindowSize{22, 60}}) {
        CHECK(
            (has(textOf(viewer, window), "the route") && has(textOf(viewer, window), "your way")));
    }
}

TEST_CASE("Pacing beside the exit is one mistake, and far from accurate") {
    const PlayedGame best = playedByBot("dogforest --level e", 1);
    const std::size_t last = best.history.size() - 1;
    const Answer forth = best.history.at(last - 1).value();
    const auto back = static_cast<Answer>(indexOf(forth) ^ 1U); // opposite ways come in pairs
    std::vector<Answer> pacing;
    for (int strength = best.outcome.value().left; strength > 8; strength -= 4) {
        append(pacing, {back, forth});
    }
    const PlayedGame game = withDetour(best, last, pacing);
    const Analysis analysis = analysed(game);
    CHECK(analysis.accuracy() < 20);
    REQUIRE(analysis.mistakes().size() == 1);
    CHECK(analysis.mistakes()[0].account ==
          concat("You took a long way. That cost about ", 2 * pacing.size(), " strength."));
}

TEST_CASE("The keys for mistakes lead to the slips of a game that has only those") {
    const PlayedGame best = playedByBot("dogforest --level h", 1);
    std::size_t wall = 0; // the first wall's question
    for (bool found = false; !found; wall += found ? 0 : 1) {
        lookAt(best, wall,
               [&](const Question&, const View& view) { found = sightOf(view).wall.has_value(); });
    }
    const PlayedGame game = withDetour(best, wall, {no, best.history.at(wall - 1).value()});
    Analysis analysis = analysed(game);
    REQUIRE(has(analysis.summary(), "only small slips"));
    CHECK(has(reportOn(game, Report::sentencesOnly),
              "a slip. You walked into a wall, and left it standing."));
    for (const std::string& keys :
         {"\x1B[H" + downKey, "\x1B[F" + upKey, std::string("\x1B[F\r")}) {
        Viewer viewer(analysis, Opening::playing, Keyset::udlr);
        press(viewer, keys);
        CHECK(has(textOf(viewer), "Slip 1 of 1"));
        press(viewer, "\t");
        CHECK(has(textOf(viewer), "The answer: Knock it down."));
    }
    Analysis faultless = analysed(best);
    Viewer viewer(faultless, Opening::playing, Keyset::udlr);
    CHECK_FALSE(has(textOf(viewer), "Up, Down"));
}

TEST_CASE("Par is the first hint's figure, and with choices and luck it adds up to the score") {
    for (Seed seed = 0; seed < 12; ++seed) {
        const PlayedGame game =
            playedByBot(concat("dogforest --bot careful --level ", "emh"[seed % 3]), seed);
        const Analysis::Account account = analysed(game).account();
        CHECK(openingAdvice(*game.entry, game.deal).outlook ==
              concat("Expect to arrive with strength ", account.par, '.'));
        CHECK(account.par == parOf(*game.entry, game.deal));
        CHECK(account.par + account.choices + account.luck ==
              (game.isLost() ? 0 : game.outcome->left));
        CHECK(account.choices < 0);
    }
    CHECK(againstPar(9) == "beat par by 9");
}

TEST_CASE("The advisor brings home about par, even though it sometimes dies") {
    constexpr int count = 30;
    int lead = 0;
    for (Seed seed = 0; seed < count; ++seed) {
        const PlayedGame game = playedByBot("dogforest --level h", seed);
        const int par = parOf(*game.entry, game.deal);
        CHECK(par > 0);
        lead += (game.isLost() ? 0 : game.outcome->left) - par;
    }
    CHECK(std::abs(lead / count) < 8);
}

TEST_CASE("A graph is scaled to its game, and a flat one takes no room") {
    Scene scene;
    scene.frame = frameAt(forestOf("e", 1, ""), 0);
    const auto textWith = [&](const std::vector<double>& points) {
        scene.chart = Chart{"Expect", points.size(), 0, points};
        return shown(drawScene(scene, {24, 80}, {})).text();
    };
    const std::string text = textWith({66, 60, 54});
    CHECK((has(text, "66 ███") && has(text, "54 ███") && has(text, "█▁▁▁")));
    CHECK_FALSE(has(textWith({66, 65, 64}), "66"));
}

TEST_CASE("The verdict on the game is at the start and the end of a review, and not between") {
    const PlayedGame game = forestOf("h", 11, charge);
    Analysis analysis = analysed(game);
    Viewer viewer(analysis, Opening::playing, Keyset::udlr);
    CHECK(has(textOf(viewer), "Accuracy"));
    press(viewer, rightKey);
    CHECK_FALSE(has(textOf(viewer), "Accuracy"));
    press(viewer, "\x1B[F");
    CHECK(has(textOf(viewer), "Accuracy"));
}
