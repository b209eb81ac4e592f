// Which valleys make good puzzles, and how hard they are.

#include "core/lists.hpp"
#include "dinos/odds.hpp"
#include "dinos/puzzles/proof.hpp"
#include "dinos/puzzles/puzzles.hpp"

namespace wilds::dinos {
namespace {

/// The least risk must be this much less than any other.
constexpr double clearMargin = 0.05;
/// A wrong step must be cornered at least this often.
constexpr double leastCornered = 0.1;
/// More dinosaurs that matter would make a chore of it.
constexpr int mostThatMatter = 7;

Field randomField(Dice& dice) {
    const auto randomSquare = [&] {
        const int row = dice.roll(1, puzzleValley.rows);
        return Position{row, dice.roll(1, puzzleValley.cols)};
    };
    Field field{valleyBounds(puzzleValley.rows, puzzleValley.cols), randomSquare(), 0, {}};
    while (field.dinosaurs < puzzleValley.dinosaurs) {
        if (const Position at = randomSquare(); at != field.player) {
            ++field.crowd[at];
            ++field.dinosaurs;
        }
    }
    return field;
}

/// Away from the walls, so that there are four steps to look at.
std::optional<Find> onlySafeMoveIn(const Field& field) {
    const std::vector<Action> safe = safeActions(field);
    if (safe.size() != 1 || field.wallsBeside(field.player) > 0) {
        return std::nullopt;
    }
    return Find{PuzzleKind::onlySafeMove, field, safe[0]};
}

std::optional<Find> leastRiskIn(const Field& field, bool byShot) {
    const PerAction safety = survivalOdds(field);
    std::array ranked = actions;
    sortBy(ranked, [&](Action action) { return -safety[indexOf(action)]; });
    const double best = safety[indexOf(ranked[0])];
    if (best == 1 || isShot(ranked[0]) != byShot ||
        best - safety[indexOf(ranked[1])] < clearMargin) {
        return std::nullopt;
    }
    return Find{PuzzleKind::leastRisk, field, ranked[0]};
}

int countThatMatter(const Field& field, const std::vector<Action>& steps) {
    int count = 0;
    field.bounds.forEach([&](Position at) {
        const auto isNear = [&](Action step) {
            return distance(at, field.squareAfter(step)) <= corneringRange;
        };
        count += anyOf(steps, isNear) ? field.crowd[at] : 0;
    });
    return count;
}

/// Two rules of thumb may find the answer: leave the crowd, and keep off the walls. At level 3 the
/// first does. At level 5 neither does, and many dinosaurs matter.
int levelOf(const Field& field, const std::vector<Action>& steps, Action answer) {
    const auto singlesOut = [&](auto figureAt) {
        return !anyOf(steps, [&](Action step) {
            return step != answer &&
                   figureAt(field.squareAfter(step)) <= figureAt(field.squareAfter(answer));
        });
    };
    if (singlesOut([&](Position at) { return field.countWithin(at, corneringRange); })) {
        return 3;
    }
    const bool wallsTell = singlesOut([&](Position at) { return field.wallsBeside(at); });
    return wallsTell || countThatMatter(field, steps) < mostThatMatter - 1 ? 4 : 5;
}

std::optional<Find> wayOutIn(const Field& field, int level, Dice& dice) {
    const std::vector<Action> steps = safeActions(field);
    if (steps.size() < 2 || riskOfStaying(field) == 0 ||
        countThatMatter(field, steps) > mostThatMatter) {
        return std::nullopt;
    }
    std::vector<Action> sure;
    for (const Action step : steps) {
        const double cornered = prospectAfter(field, step).cornered;
        if (cornered == 0) {
            sure.push_back(step);
        } else if (cornered < leastCornered) {
            return std::nullopt;
        }
    }
    if (sure.size() != 1 || levelOf(field, steps, sure[0]) != level) {
        return std::nullopt;
    }
    // Some move is always safe, so no reply is more awkward than one that leaves a single step.
    constexpr int mostReplies = 200;
    for (int tries = 0; tries < mostReplies; ++tries) {
        if (const Field reply = afterReply(field, sure[0], dice); safeActions(reply).size() == 1) {
            return Find{PuzzleKind::wayOut, field, sure[0], reply};
        }
    }
    return std::nullopt;
}

} // namespace

Find findPuzzle(Seed seed, int level) {
    Dice dice(seed);
    const bool byShot =
        dice.roll(0, 1) == 0; // left to chance, the least risk is nearly always a shot
    std::optional<Find> found;
    while (!found) {
        const Field field = randomField(dice);
        if (level == 1) {
            found = onlySafeMoveIn(field);
        } else if (level == 2) {
            found = leastRiskIn(field, byShot);
        } else {
            found = wayOutIn(field, level, dice);
        }
    }
    return *found;
}

} // namespace wilds::dinos
