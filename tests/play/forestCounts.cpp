// Every count and direction that the forest's advisor gives, held against the board and the game.

#include "dogforest/ForestView.hpp"
#include "dogforest/advisor/ForestAdvisor.hpp"
#include "dogforest/advisor/bots.hpp"
#include "dogforest/questions.hpp"
#include "play/Viewer.hpp"
#include "play/results.hpp"
#include "support/Recount.hpp"
#include "support/catch.hpp"
#include "support/play.hpp"
#include "support/widgets.hpp"

#include <regex>

using namespace wilds;
using namespace wilds::dogforest;
using namespace wilds::test;

namespace {

/// It makes for the exit or for a meal close by, and now and then blunders.
struct CarelessBot final : Bot {
    explicit CarelessBot(Seed seed) : dice(seed), reach(static_cast<int>(seed % 5) * 2) {}

    Answer answer(const Question& question, const View& view) override {
        const Sight& sight = sightOf(view);
        sights.push_back(sight);
        if (dice.roll(1, 12) == 1) {
            return answerFor(indexOf(dice.roll(1, static_cast<int>(question.choices.size())) - 1));
        }
        Squares meals = squaresOf(sight.forest, Square::food);
        std::erase_if(meals, [&](Position meal) {
            return distance(sight.dog, meal) > reach - sight.moves / 4;
        });
        sortBy(meals, [&](Position meal) { return distance(sight.dog, meal); });
        const Route route = cheapestRoute(sight, meals.empty() ? sight.forest.exit : meals[0]);
        return sight.wall ? yes : answerFor(stepAlong(route, sight));
    }

    Dice dice;
    int reach;
    std::vector<Sight> sights; ///< before each answer
};

/// The figures of a sentence, if the text has it. Each sentence that is found is crossed out.
struct Reader {
    std::optional<std::vector<std::string>> take(const std::string& pattern) {
        static std::map<std::string, std::regex> compiled;
        std::smatch match;
        if (!std::regex_search(text, match, compiled.try_emplace(pattern, pattern).first->second)) {
            return std::nullopt;
        }
        const std::vector<std::string> figures(match.begin() + 1, match.end());
        text = match.prefix().str() + match.suffix().str();
        return figures;
    }

    bool isDone() const { return text.find_first_of("0123456789") == std::string::npos; }

    std::string text;
};

Advice hintAt(const Sight& sight) {
    return ForestAdvisor().advise(moveQuestion, ForestView(sight, "fido"));
}

/// The route that a hint gives in words.
Squares routeOf(const Advice& hint, const Sight& sight) {
    Squares route = squaresBy(hint.marksInWords, sight.dog);
    if (sight.wall && hint.answer == no) {
        route.insert(route.begin(), sight.dog);
    }
    return route;
}

Squares markedWith(const std::vector<Mark>& marks, std::string_view symbols) {
    Squares squares;
    for (const Mark& mark : marks) {
        if (contains(symbols, mark.cell.symbol)) {
            squares.push_back(mark.at);
        }
    }
    return squares;
}

void checkArrows(const std::vector<Mark>& marks, const Squares& route) {
    for (const Direction way : directions) {
        for (const Position at : markedWith(marks, std::string{arrowOf(way)})) {
            const auto step = std::find(route.begin(), route.end(), at);
            REQUIRE((step != route.end() && *(step + 1) == beside(at, way)));
        }
    }
    for (const Position at : markedWith(marks, "=")) {
        REQUIRE(std::count(route.begin(), route.end(), at) > 1);
    }
}

void checkWall(Reader& reader, const Sight& sight, const Squares& route, Position goal) {
    const auto said =
        reader.take(R"(costs (\d+) through (this|the first) wall[^,]*, and (\d+|there is no))");
    if (!said) {
        return;
    }
    const Recount here(sight);
    const Recount advised = here.along(route, goal);
    const Position wall =
        sight.wall ? *sight.wall
                   : *firstWhere(route, [&](Position at) { return isWall(here.board[at]); });
    const bool breaksIt = advised.board[wall] == Square::open;
    REQUIRE(said->at(0) ==
            concat(breaksIt ? advised.cost : 6 + here.along({wall}, wall).cheapestTo(goal)));
    const int other = here.cheapestTo(goal, wall);
    REQUIRE(said->at(2) == (other < 0 ? "there is no" : concat(other + (sight.wall ? 1 : 0))));
    if (other >= 0 && said->at(0) != said->at(2)) { // the figures favour the way that is advised
        REQUIRE(breaksIt == (std::stoi(said->at(0)) < std::stoi(said->at(2))));
    }
}

/// Of the sentences that a hint may have.
void checkReason(Reader& reader, const Sight& sight, const Squares& route) {
    const Position exit = sight.forest.exit;
    const Recount here(sight);
    const Recount whole = here.along(route, exit);
    const Position goal = whole.meals.empty() ? exit : whole.meals[0];
    const auto heading = reader.take(R"(Head for the (food|exit), ([^.]+)\.)").value();
    REQUIRE(heading[0] == (goal == exit ? "exit" : "food"));
    REQUIRE(squaresBy(heading[1], sight.dog).back() == goal);
    checkWall(reader, sight, route, goal);

    const auto checkDetour = [&](std::size_t meals, int cost) {
        const Recount fed = here.along(route, whole.meals.at(meals - 1));
        REQUIRE(cost == std::max(fed.cost + fed.cheapestTo(exit) - here.cheapestTo(exit), 0));
        // Nor does the drawn plan go further out of its way for those meals.
        const Position next = meals < whole.meals.size() ? whole.meals[meals] : exit;
        REQUIRE(here.along(route, next).cost - here.cheapestTo(next) <= cost);
    };
    if (const auto said = reader.take(R"(detour for the first (\d+) meals costs (\d+))")) {
        checkDetour(std::stoul(said->at(0)), std::stoi(said->at(1)));
    }
    if (const auto said = reader.take(R"(detour costs (\d+))")) {
        checkDetour(1, std::stoi(said->at(0)));
    }
    if (reader.take("It costs no detour")) {
        checkDetour(1, 0);
    }
    if (const auto said = reader.take(R"((way|way home) costs (\d+) of your (\d+))")) {
        REQUIRE(said->at(1) == concat(said->at(0) == "way" ? whole.cost : here.cheapestTo(exit)));
        REQUIRE(said->at(2) == concat(sight.strength));
    }
    reader.take("a meal gives about 10");
}

void checkHint(const Sight& sight) {
    const Advice hint = hintAt(sight);
    INFO(hint.move << ' ' << hint.reason << '\n' << hint.marksInWords);
    if (hint.chance.exact) {
        return; // the round is lost, and there is no route
    }
    const Squares route = routeOf(hint, sight);
    const Recount whole = Recount(sight).along(route, sight.forest.exit);
    REQUIRE(whole.dog == sight.forest.exit);
    REQUIRE(route[0] == (sight.wall ? (hint.answer == yes ? *sight.wall : sight.dog)
                                    : beside(sight.dog, directions[indexOf(hint.answer)])));
    REQUIRE(std::ssize(whole.meals) == occurrences(hint.marksInWords, "to food"));
    REQUIRE(markedWith(hint.marks, "123456789*") == whole.meals);
    checkArrows(hint.marks, route);
    checkArrows(hint.wholePlan, route);
    Reader reader{hint.reason};
    checkReason(reader, sight, route);
    REQUIRE(reader.isDone());
}

/// A careless game, and its review.
struct CarelessGame {
    explicit CarelessGame(Seed seed)
        : bot(seed),
          game(playedBy(bot, games()[1], {"dogforest", {{"level", {"emh"[seed % 3]}}}, seed})),
          analysis(analysed(game)) {}

    /// Where the dog went by the answers from that one, up to `end`.
    Squares walked(std::size_t first, std::size_t end) const {
        Squares way;
        for (std::size_t moment = first; moment < end; ++moment) {
            const Sight& sight = bot.sights[moment];
            const Answer answer = game.history.at(moment).value();
            const Position to = forestBounds.step(sight.dog, directions[indexOf(answer)]);
            if (sight.wall) {
                way.push_back(answer == yes ? *sight.wall : sight.dog);
            } else if (to != sight.dog && !isWall(sight.forest.squares[to])) {
                way.push_back(to);
            }
        }
        return way;
    }

    CarelessBot bot;
    PlayedGame game;
    Analysis analysis;
};

void checkFault(const CarelessGame& careless, const Analysis::Setback& fault) {
    INFO(fault.when() << ": " << fault.account << ' ' << fault.better.text);
    const Sight& sight = careless.bot.sights[fault.moment];
    const Squares way = careless.walked(fault.moment, careless.bot.sights.size());
    const Squares eaten = Recount(sight).along(way, sight.forest.exit).meals;
    REQUIRE(fault.turn == sight.moves + 1);
    for (const Mark& mark : fault.marks) {
        REQUIRE(sight.forest.squares[mark.at] == Square::food);
        REQUIRE(contains(eaten, mark.at) == has(fault.account, "too far"));
    }
    REQUIRE(without(markedWith(fault.better.marks, "!"), eaten) ==
            markedWith(fault.better.marks, "!"));
    REQUIRE((!has(fault.account, "left it standing") || way[0] == sight.dog));
    Reader name{fault.account};
    REQUIRE(name.take(R"(That cost about \d+ strength)"));
    REQUIRE(name.take(R"((\d+) meal)").value_or(std::vector<std::string>{"0"})[0] ==
            concat(fault.marks.size()));
    REQUIRE(name.isDone());

    const Advice hint = hintAt(sight);
    REQUIRE(fault.better.text == hint.move + ' ' + hint.gist); // which has no second price
    const Squares best = routeOf(hint, sight);
    checkArrows(fault.better.marks, best);
    REQUIRE(without(markedWith(fault.marks, "!$"), markedWith(fault.better.marks, "!$")).empty());
    REQUIRE(without(markedWith(fault.better.marks, "!"), best).empty());
    const Squares planned = Recount(sight).along(best, sight.forest.exit).meals;
    REQUIRE((!has(fault.account, "long way") || planned.empty() || contains(eaten, planned[0])));
    REQUIRE(without(markedWith(fault.better.marks, "+$"), way).empty());
}

void checkLuck(const CarelessGame& careless, const Analysis::Setback& event) {
    INFO(event.account);
    const std::vector<Sight>& sights = careless.bot.sights;
    const int before = sights[event.moment - 1].strength;
    const auto said = Reader{event.account}.take(R"(A (trap of|meal of only) (\d+))").value();
    const int change = std::stoi(said[1]) * (said[0] == "trap of" ? -1 : 1);
    REQUIRE(event.turn == sights[event.moment - 1].moves + 1);
    REQUIRE((event.moment < sights.size() ? sights[event.moment].strength == before + change
                                          : before + change <= 0));
}

void checkCard(CarelessGame& careless) {
    const Commentary card = remarksOn(careless.analysis, parsed("dogforest"));
    Reader reader{joined(mapped(card.lines, &Line::text), " ")};
    INFO(reader.text);
    const auto sum = reader.take(R"(Par (\d+), choices (-?\d+), luck ([-+]?\d+))").value();
    const int par = std::stoi(sum[0]);
    const int score = careless.game.isLost() ? 0 : careless.game.outcome.value().left;
    REQUIRE(par + std::stoi(sum[1]) + std::stoi(sum[2]) == score);
    for (const Analysis::Setback& worst : worstOf(careless.analysis.faults(), 1)) {
        REQUIRE(reader.take(worst.when() + ". " + worst.account));
        REQUIRE(card.marks.size() == worst.marks.size());
    }
    if (careless.game.isLost()) {
        const Frame last = frameAt(careless.game, careless.game.history.size());
        PlayedGame withTrapsShown{careless.game.entry, careless.game.deal};
        withTrapsShown.deal.parameters.push_back({"debug"});
        const Frame first = frameAt(withTrapsShown, 0);
        const Squares way = careless.walked(0, careless.game.history.size());
        int traps = 0;
        forestBounds.forEach([&](Position at) {
            traps += first.cells[at].symbol == 'T' && contains(way, at) ? 1 : 0;
        });
        REQUIRE(has(last.epilogue, traps > 0 ? ' ' + counted(traps, "trap") : "hunger"));
    }
    REQUIRE(reader.isDone());
}

} // namespace

TEST_CASE("Each count and direction about a careless forest can be counted on its board") {
#ifdef __SANITIZE_ADDRESS__
    constexpr Seed count = 20; // the advisor is many times slower
#else
    constexpr Seed count = 200;
#endif
    std::size_t faults = 0;
    std::size_t vague = 0;
    for (Seed seed = 0; seed < count; ++seed) {
        INFO("seed " << seed);
        CarelessGame careless(seed);
        for (std::size_t moment = seed % 7; moment < careless.bot.sights.size(); moment += 7) {
            checkHint(careless.bot.sights[moment]);
        }
        for (const Analysis::Setback& fault : careless.analysis.faults()) {
            checkFault(careless, fault);
            ++faults;
            vague += has(fault.account, "left the best way") ? 1U : 0U;
        }
        for (const Analysis::Setback& event : careless.analysis.misfortunes()) {
            checkLuck(careless, event);
        }
        checkCard(careless);
        Viewer viewer(careless.analysis, Opening::atWorstMistake, Keyset::udlr);
        press(viewer, "\t");
        for (const Analysis::Setback& worst : worstOf(careless.analysis.faults(), 1)) {
            INFO(textOf(viewer));
            CHECK(has(textOf(viewer), wordsOf(worst.better.text).back())); // it fits the screen
        }
    }
    CHECK(faults > 2 * count);
    CHECK(vague < faults / 5);
}
