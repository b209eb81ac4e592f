// A wrong step costs little, since the dog can come back. What a player remembers is the
// plan that such steps belong to.

#include "dogforest/advisor/lapses.hpp"

#include "core/lists.hpp"
#include "core/text.hpp"
#include "dogforest/advisor/Comparison.hpp"
#include "dogforest/advisor/reasons.hpp"
#include "dogforest/cells.hpp"

namespace wilds::dogforest {
namespace {

using Place = JudgedMoves::const_iterator;

/// After more sound moves than this, a costly one is a new decision.
constexpr int longestPause = 3;

/// Where the dog went by those moves.
Route routeOf(Place first, Place end) {
    Route route;
    std::for_each(first, end, [&](const auto& move) { append(route, move.second.made); });
    return route;
}

/// A meal ends a plan, unless the dog goes on to neglect the same goal.
bool carriesOn(Place last, Place next) {
    const JudgedMove& before = last->second;
    const JudgedMove& after = next->second;
    const Route between = routeOf(last, next);
    const bool ate = !summaryOf(before.before, between).meals.empty();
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

/// Your route is where the dog went until its next wrong plan, and from there the best that was
/// left. No meal is called missed that the dog came back for. `walked` goes to the end of the game.
Comparison comparisonOf(const Span& span, const Route& walked) {
    const JudgedMove& first = span.first->second;
    const std::size_t strayed = routeOf(span.first, std::next(span.last)).size();
    for (auto move = span.next; move != span.last; --move) {
        Route yours = routeOf(span.first, move);
        if (move != span.end && move->second.hasHope) {
            append(yours, move->second.best);
        }
        if (contains(yours, first.before.forest.exit)) {
            Comparison both = compare(first.before, first.best, yours, strayed);
            if (without(both.missed, walked) == both.missed) {
                return both;
            }
        }
    }
    // The two routes never meet, so only the advisor's next stretch is shown.
    const Route best = detourOf(first.before, first.best).route;
    return {best, routeOf(span.first, span.next),
            without(summaryOf(first.before, best).meals, walked)};
}

std::vector<Mark> marksOn(const std::vector<Position>& squares, Cell cell) {
    return mapped(squares, [&](Position at) { return Mark{at, cell}; });
}

/// `taken` is as much of your route as the dog really walked.
Remark nameOf(const Comparison& both, const Span& span, const Route& taken) {
    const Sight& sight = span.first->second.before;
    const bool ateExtra = !both.extra.empty() && without(both.extra, taken).empty();
    if (both.pays() && ateExtra && both.extra.size() >= both.missed.size()) {
        return {"You went too far for " + counted(std::ssize(both.extra), "meal") + '.',
                marksOn(both.extra, extraCell)};
    }
    const bool endsHope = span.last->second.endsHope;
    if (!both.missed.empty()) {
        const std::string meals = counted(std::ssize(both.missed), "meal");
        return {endsHope ? "The dog got too weak without " + meals + " that the better way had."
                         : "The better way had " + meals + " that you missed.",
                marksOn(both.missed, missedCell)};
    }
    // A route is long only if it gets there.
    if (!both.pays() || !contains(routeOf(span.first, span.end), goalOf(sight, both.best))) {
        return {endsHope ? "You let the dog get too weak." : "You left the best way."};
    }
    if (both.yours.front() == sight.dog) {
        return {"You walked into a wall, and left it standing."};
    }
    if (both.walls < 0 && summaryOf(sight, without(taken, both.best)).walls > 0) {
        return {"You broke a wall that was cheaper to avoid."};
    }
    return {both.walls > 0 && taken == both.yours
                ? "You walked round a wall that was cheaper to break."
                : "You took a long way."};
}

/// The best route, drawn over the one that was taken.
std::vector<Mark> marksOfBoth(const Comparison& both, const Sight& sight, const Route& taken) {
    std::vector<Mark> marks;
    for (const Position at : taken) {
        if (contains(both.extra, at)) {
            marks.push_back({at, extraCell});
        } else if (sight.forest.squares[at] == Square::open) {
            marks.push_back({at, yourCell});
        }
    }
    append(marks, marksAlong(sight, both.best));
    append(marks, marksOn(both.missed, missedCell));
    return marks;
}

void describe(Lapse& lapse, const Span& span) {
    const JudgedMove& first = span.first->second;
    const Route walked = routeOf(span.first, span.end);
    const Comparison both = comparisonOf(span, walked);
    const auto parting =
        std::mismatch(walked.begin(), walked.end(), both.yours.begin(), both.yours.end()).first;
    const Route taken(walked.begin(), parting);
    lapse.plan = nameOf(both, span, taken);
    lapse.verdict.better = first.advice + ' ' + gistOf(first.before, first.best);
    const Position goal = both.best.back();
    lapse.betterMarks =
        marksOfBoth(both, first.before, contains(walked, goal) ? upTo(walked, goal) : taken);
}

} // namespace

std::vector<Lapse> wrongPlans(const std::vector<Lapse>& answers, const JudgedMoves& moves) {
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
