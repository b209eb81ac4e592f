#include "forest/walks.hpp"

#include "forest/Facts.hpp"
#include "forest/Screen.hpp"
#include "trial/calls.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <set>

namespace grading {
namespace {

constexpr int mostGames = 30;
constexpr std::size_t mostSteps = 400; ///< in one game

std::string groundName(Ground ground) {
    constexpr std::array names{"open ground", "food",     "a trap",
                               "a wall",      "the exit", "the edge of the board"};
    return names.at(static_cast<std::size_t>(ground));
}

Ground groundAt(const Forest& forest, Square at, Square exit) {
    const Style& known = style();
    const char symbol = forest.get(at);
    if (at == exit) {
        return Ground::exit;
    }
    if (!known.isPlayable(at)) {
        return Ground::other;
    }
    return symbol == known.open   ? Ground::open
           : symbol == known.food ? Ground::food
           : symbol == known.trap ? Ground::trap
           : known.isWall(symbol) ? Ground::wall
                                  : Ground::other;
}

/// One game, in which the dog is sent to the nearest goal again and again.
class Walk {
public:
    Walk(Forest& forest, Ground goal, const Manner& manner, std::map<char, int>& wanted)
        : m_forest(forest), m_goal(goal), m_manner(manner), m_wanted(wanted),
          m_exit(forest.exitAt()) {}

    void play(std::vector<Step>& steps) {
        const std::size_t limit = steps.size() + mostSteps;
        for (std::vector<Move> route = plan(); !route.empty() && steps.size() < limit;) {
            const Move move = route.back();
            route.pop_back();
            const bool isLast = route.empty();
            steps.push_back(take(move, isLast ? m_manner : Manner()));
            const Step step = steps.back();
            m_wanted[move.letter] -= isLast ? 1 : 0;
            if (step.ground == Ground::exit && step.arrived() && !step.ended()) {
                steps.push_back(takeStep(m_forest, right, m_manner));
                return;
            }
            if (step.isOver() || !m_forest.isInArray(step.to)) {
                return;
            }
            if (isLast || !step.arrived()) {
                route = plan();
            }
        }
    }

private:
    Step take(const Move& move, const Manner& manner) {
        const Square target = move.from(m_forest.dogAt());
        Step step = takeStep(m_forest, move, manner);
        // Some leave another symbol behind than the one that they deal.
        if (step.ground == Ground::other && m_visited.count(target) > 0 &&
            step.met != style().dog) {
            step.ground = Ground::open;
        }
        if (step.arrived()) {
            m_visited.insert(target);
        } else {
            m_refused.insert({step.from, move.letter});
        }
        return step;
    }

    /// A dog that wins anywhere on the far side should fail only the rule about the exit. To see
    /// whether the game can be won at all, it may go through the border.
    bool mayEnter(Square at) const {
        if (m_goal == Ground::exit) {
            return at == m_exit || style().isPlayable(at) ||
                   (m_manner.isTyped && m_forest.isInArray(at));
        }
        return at != m_exit && style().isPlayable(at) && at.col < style().last.col;
    }

    bool isGoal(Square at, const Move& move) const {
        const bool isNew = m_goal != Ground::open || m_visited.count(at) == 0;
        return m_wanted[move.letter] > 0 && isNew && groundAt(m_forest, at, m_exit) == m_goal;
    }

    /// The shortest route that ends with a step onto a goal, from its last move to its first.
    std::vector<Move> plan() const {
        std::vector<Square> queue{m_forest.dogAt()};
        std::map<Square, Move> arrivals{{queue[0], right}};
        for (std::size_t next = 0; next < queue.size(); ++next) {
            for (const Move& move : moves) {
                Square at = queue[next];
                const Square to = move.from(at);
                if (!mayEnter(to) || m_refused.count({at, move.letter}) > 0) {
                    continue;
                }
                if (isGoal(to, move)) {
                    std::vector<Move> route{move};
                    while (at != queue[0]) {
                        route.push_back(arrivals.at(at));
                        at = {at.row - route.back().step.row, at.col - route.back().step.col};
                    }
                    return route;
                }
                if (to != m_exit && arrivals.emplace(to, move).second) {
                    queue.push_back(to);
                }
            }
        }
        return {};
    }

    Forest& m_forest;
    Ground m_goal;
    Manner m_manner;               ///< of the step onto a goal
    std::map<char, int>& m_wanted; ///< by the move's letter
    Square m_exit;
    std::set<Square> m_visited;
    std::set<std::pair<Square, char>> m_refused;
};

} // namespace

bool Step::isOver() const {
    // Some reset a dog that has died, and some let it win anywhere on the far side.
    const bool mayHaveDied = before < style().strength / 2;
    const bool mayHaveWon = ground == Ground::exit || move.from(from).col >= style().last.col;
    return after <= 0 || (ended() && (mayHaveDied || mayHaveWon));
}

std::string Step::story(const std::string& outcome) const {
    const bool isOdd = ground == Ground::other && met != '\0';
    const std::string target = isOdd ? "a square that holds " + nameOf(met) : groundName(ground);
    const std::string reply = answer == Answer::yes ? "yes" : "no";
    std::string text =
        "The dog was at " + from.name() + " with a strength of " + std::to_string(before) +
        ". moveDog('" + move.letter + "') sent it towards " + target +
        (question ? ", and the answer was " + reply : "") + ".\n" + outcome + '\n' + account;
    if (facts().prints) {
        Forest forest(board, {});
        forest.goBack(positions[0]);
        text += " Your printBoard printed:\n" + rowsAround(from.row, forest);
        forest.goBack(positions[1]);
        text += "And after this move:\n" + rowsAround(from.row, forest);
    }
    return text;
}

void Step::reject(const std::string& outcome) const {
    grading::reject(story(outcome));
}

Step takeStep(Forest& forest, const Move& move, const Manner& manner) {
    Step step{};
    step.move = move;
    step.from = forest.dogAt();
    step.ground = groundAt(forest, move.from(step.from), forest.exitAt());
    step.met = forest.get(move.from(step.from));
    step.before = manner.strength;
    step.answer = manner.answer;

    forest.board.dog().set(Dog::Field::strength, manner.strength);
    if (manner.word) {
        answerWith(manner.answer, *manner.word);
    } else {
        answerWith(manner.answer);
    }
    step.account = forest.account();
    step.board = forest.board;
    step.positions[0] = forest.position();
    if (step.ground == Ground::wall) {
        printed();
    }
    const int wins = timesCalled("won");
    step.returned = forest.moveDog(move.letter, manner.isTyped);

    step.positions[1] = forest.position();
    step.wasTyped = manner.isTyped;
    step.hasWon = timesCalled("won") > wins;
    step.to = forest.dogAt();
    step.there = forest.get(move.from(step.from));
    step.behind = forest.get(step.from);
    step.after = forest.strength();
    step.question = questionAsked();
    return step;
}

std::vector<Step> walkTo(Ground goal, int each, const Manner& manner) {
    std::map<char, int> wanted{
        {'u', each}, {'d', each}, {'l', goal == Ground::exit ? 0 : each}, {'r', each}};
    const auto isWanted = [](const auto& entry) { return entry.second > 0; };
    std::vector<Step> steps;
    for (int game = 0; game < mostGames && std::any_of(wanted.begin(), wanted.end(), isWanted);
         ++game) {
        Forest forest = Forest::dealt();
        // What has covered the exit fails a rule of its own.
        const bool hasLostExit =
            facts().exit && style().exit != onlyDrawn && forest.find(style().exit).empty();
        if (forest.isInArray(forest.dogAt()) && !(goal == Ground::exit && hasLostExit)) {
            Walk(forest, goal, manner, wanted).play(steps);
        }
    }
    return steps;
}

std::vector<Step> stepsOnto(Ground goal, int each, const Manner& manner) {
    const std::vector<Step> all = walkTo(goal, each, manner);
    std::vector<Step> steps;
    std::copy_if(all.begin(), all.end(), std::back_inserter(steps), [&](const Step& step) {
        return step.ground == goal && step.before == manner.strength &&
               step.answer == manner.answer;
    });
    const bool isDealt = goal == Ground::food   ? facts().dealsFood
                         : goal == Ground::trap ? facts().dealsTraps
                                                : goal != Ground::wall || facts().dealsWalls();
    if (steps.empty() && !isDealt) {
        excuse("The dog never meets " + groundName(goal) + " on the boards that are dealt.");
        pass();
    }
    if (steps.empty()) {
        needsLook("The grader could not walk the dog to " + groundName(goal) + " with moveDog.");
    }
    return steps;
}

std::vector<Step> missedExits(const std::vector<Step>& steps) {
    std::vector<Step> missed;
    for (std::size_t i = 0; i < steps.size(); ++i) {
        const Step& step = steps[i];
        const bool endsNext = step.arrived() && i + 1 < steps.size() && steps[i + 1].ended() &&
                              !steps[i + 1].question;
        if (step.ground == Ground::exit && !step.ended() && !endsNext) {
            missed.push_back(step);
        }
    }
    return missed;
}

} // namespace grading
