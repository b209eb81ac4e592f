// A step the wrong way costs little, since the dog can come back. What a player remembers is the
// plan that such steps belong to.

#include "dogforest/advisor/lapses.hpp"

#include "core/lists.hpp"
#include "core/text.hpp"
#include "dogforest/advisor/Comparison.hpp"
#include "dogforest/advisor/reasons.hpp"
#include "dogforest/cells.hpp"

namespace wilds::dogforest {
namespace {

using Place = Moves::const_iterator;

/// After more sound moves than this, a costly one is a new decision.
constexpr int longestPause = 3;

/// Where the dog went by those moves.
Way wayOf(Place first, Place end) {
    Way way;
    std::for_each(first, end, [&](const auto& move) { append(way, move.second.made); });
    return way;
}

/// A meal ends a plan, unless the dog goes on to neglect the same goal.
bool carriesOn(Place last, Place next) {
    const Move& before = last->second;
    const Move& after = next->second;
    const Way between = wayOf(last, next);
    const bool ate = !walkAlong(before.before, between).meals.empty();
    return std::ssize(between) <= longestPause + 1 &&
           (!ate || goalOf(before.before, before.best) == goalOf(after.before, after.best));
}

/// The moves of a wrong plan, and those after it.
struct Span {
    Place first;
    Place last;
    Place next; ///< the first of the next wrong plan, or `end`
    Place end;  ///< of the game
};

/// Your way is where the dog went until its next wrong plan, and from there the best that was left.
/// Nothing if no such way had any hope, or each would call a meal passed that the dog came back
/// for.
std::optional<Comparison> comparisonOf(const Span& span, const Way& whole) {
    const Move& first = span.first->second;
    const std::size_t strayed = wayOf(span.first, std::next(span.last)).size();
    for (auto move = span.next; move != span.last; --move) {
        Way yours = wayOf(span.first, move);
        if (move != span.end && move->second.hasHope) {
            append(yours, move->second.best);
        }
        if (contains(yours, first.before.forest.exit)) {
            Comparison both = compare(first.before, first.best, yours, strayed);
            if (without(both.passed, whole) == both.passed) {
                return both;
            }
        }
    }
    return std::nullopt;
}

std::vector<Mark> marksOn(const std::vector<Position>& squares, Cell cell) {
    return mapped(squares, [&](Position at) { return Mark{at, cell}; });
}

/// As much of your way as the dog really walked. `way` is where it went, to the end of the game.
Way walkedPartOf(const Comparison& both, const Way& way) {
    return {way.begin(),
            std::mismatch(way.begin(), way.end(), both.yours.begin(), both.yours.end()).first};
}

Remark nameOf(const Comparison& both, const Sight& sight, const Way& way) {
    const bool ateExtra = without(both.extra, way).empty();
    if (!both.extra.empty() && both.extra.size() >= both.passed.size() && ateExtra) {
        return {"you went too far for " + counted(std::ssize(both.extra), "meal"),
                marksOn(both.extra, extraCell)};
    }
    if (!both.passed.empty()) {
        return {"you passed " + counted(std::ssize(both.passed), "meal"),
                marksOn(both.passed, passedCell)};
    }
    if (both.yours.front() == sight.dog) {
        return {"you walked into a wall, and left it standing"};
    }
    const Way walked = walkedPartOf(both, way);
    if (both.walls < 0 && walkAlong(sight, without(walked, both.best)).walls > 0) {
        return {"you broke a wall that was cheaper to avoid"};
    }
    return {both.walls > 0 && walked == both.yours
                ? "you walked round a wall that was cheaper to break"
                : "you took a long way"};
}

/// What the best way gains over yours, and what it costs.
Remark explanationOf(const Comparison& both, const Sight& sight, const Way& way) {
    std::vector<std::string> parts;
    if (!both.passed.empty()) {
        parts.push_back("gains " + counted(std::ssize(both.passed), "meal"));
    }
    if (!both.extra.empty()) {
        parts.push_back("gives up " + counted(std::ssize(both.extra), "meal"));
    }
    parts.push_back(both.cost == 0
                        ? "costs no more"
                        : concat("costs ", std::abs(both.cost), both.cost > 0 ? " more" : " less"));
    Way yours = both.yours;
    std::erase_if(yours, [&](Position at) { return sight.forest.squares[at] != Square::open; });
    std::vector<Mark> marks = marksOn(yours, yourCell);
    append(marks, marksAlong(sight, both.best));
    append(marks, marksOn(both.passed, passedCell));
    append(marks, marksOn(both.extra, extraCell));
    return {concat("That way ", listed(parts, "and"), " than yours",
                   walkedPartOf(both, way) == both.yours ? "." : " at best."),
            marks};
}

/// For where counting cannot show what was lost. It names the meals that hints would have led to.
Remark roughNameOf(const Span& span, const Way& stretch, const Way& way) {
    std::vector<Position> meals = walkAlong(span.first->second.before, stretch).meals;
    for (auto move = span.first; move != std::next(span.last); ++move) {
        const Sight& sight = move->second.before;
        const Position goal = goalOf(sight, move->second.best);
        if (goal != sight.forest.exit && !contains(meals, goal)) {
            meals.push_back(goal);
        }
    }
    meals = without(meals, way);
    const std::string name =
        span.last->second.endsHope ? "you let the dog get too weak" : "you left the best way";
    return {meals.empty() ? name : concat(name, " and passed ", counted(std::ssize(meals), "meal")),
            marksOn(meals, passedCell)};
}

void describe(Lapse& lapse, const Span& span) {
    const Move& first = span.first->second;
    const Sight& sight = first.before;
    const Way way = wayOf(span.first, span.end);
    if (const std::optional<Comparison> both = comparisonOf(span, way); both && both->pays()) {
        const Remark explanation = explanationOf(*both, sight, way);
        lapse.plan = nameOf(*both, sight, way);
        lapse.verdict.better =
            concat(first.advice, ' ', gistOf(sight, first.best), ' ', explanation.text);
        lapse.betterMarks = explanation.marks;
    } else { // the hint's own reason stands
        const Way stretch = detourOf(sight, first.best).way;
        lapse.plan = roughNameOf(span, stretch, way);
        lapse.betterMarks = marksAlong(sight, stretch);
        append(lapse.betterMarks, lapse.plan.marks);
    }
}

} // namespace

std::vector<Lapse> wrongPlans(const std::vector<Lapse>& answers, const Moves& moves) {
    std::vector<Lapse> lapses;
    std::vector<Span> spans;
    for (const Lapse& answer : answers) {
        const auto move = moves.find(answer.moment);
        if (!spans.empty() && carriesOn(spans.back().last, move)) {
            Verdict& whole = lapses.back().verdict;
            whole.cost += answer.verdict.cost;
            whole.regret += (1 - whole.regret) * answer.verdict.regret;
            lapses.back().lastTurn = answer.turn;
            spans.back().last = move;
            continue;
        }
        if (!spans.empty()) {
            spans.back().next = move;
        }
        lapses.push_back(answer);
        spans.push_back({move, move, moves.end(), moves.end()});
    }
    for (std::size_t i = 0; i < lapses.size(); ++i) {
        describe(lapses[i], spans[i]);
    }
    return lapses;
}

} // namespace wilds::dogforest
