// What a ValleyView says in words.

#include "core/lists.hpp"
#include "core/text.hpp"
#include "dinos/Player.hpp"
#include "dinos/Valley.hpp"
#include "dinos/ValleyView.hpp"
#include "dinos/odds.hpp"

#include <cmath>

namespace wilds::dinos {
namespace {

struct Verbs {
    std::string_view step, shoot, stand;
};

std::string phrased(Action action, Verbs verbs) {
    if (action == Action::stand) {
        return concat(verbs.stand, " still");
    }
    return concat(isStep(action) ? verbs.step : verbs.shoot, ' ', nameOf(wayOf(action)));
}

std::string headed(std::string_view heading, const std::vector<std::string>& items) {
    return concat(heading, ": ", items.empty() ? "none" : joined(items, "; "), ".\n");
}

/// Nothing for an empty text.
std::string asLine(const std::string& text) {
    return text.empty() ? "" : text + '\n';
}

std::vector<std::string> groupsAway(const Field& field, int steps) {
    std::vector<std::string> groups;
    field.bounds.forEach([&](Position at) {
        if (field.crowd[at] > 0 && distance(field.player, at) == steps) {
            groups.push_back(counted(field.crowd[at], "dinosaur") + ", " +
                             wayBetween(field.player, at));
        }
    });
    return groups;
}

} // namespace

std::string dinosaursAway(const Field& field, int steps) {
    constexpr std::array headings{"Adjacent", "Two steps away", "Three steps away",
                                  "Four steps away"};
    return headed(headings.at(indexOf(steps - 1)), groupsAway(field, steps));
}

std::string rulesOfATurn() {
    return concat(
        "Each turn you step, shoot or stand. One shot in ", shotsPerHit,
        " hits, at any distance, and removes the nearest dinosaur in line. Then every dinosaur "
        "takes one random step. If one lands on you, you lose.");
}

std::string riskInWords(double risk) {
    const long points = std::lround(100 * risk);
    const bool startsWithVowel =
        isNearCertain(risk) || points == 8 || points == 11 || points == 18 || points / 10 == 8;
    return (startsWithVowel ? "an " : "a ") + roughPercent(risk) + " risk";
}

std::string inThePast(Action action) {
    return phrased(action, {"stepped", "shot", "stood"});
}

std::string asAdvice(Action action) {
    return phrased(action, {"Step", "Shoot", "Stand"}) + '.';
}

Line ValleyView::event() const {
    if (turn() == 0) {
        return {};
    }
    const std::string text = "You " + phrased(m_deed.action, {"step", "shoot", "stand"});
    if (!isShot(m_deed.action)) {
        return {text + '.'};
    }
    if (m_deed.hit) {
        return {text + ". Hit!", Role::good};
    }
    return {text + (m_deed.target ? ". Missed!" : " at nothing.")};
}

std::optional<Result> ValleyView::result() const {
    if (m_valley->player()->isDead()) {
        return Result{"A dinosaur got you.", false};
    }
    return m_valley->dinosaurCount() == 0 ? std::optional(Result{"The valley is clear.", true})
                                          : std::nullopt;
}

Line ValleyView::outlook() const {
    const Field now = field();
    const int inReach = now.countWithin(now.player, 1);
    if (inReach == 0 || result()) {
        return {};
    }
    return {concat("In reach of ", inReach, ": staying is ", riskInWords(riskOfStaying(now)), '.'),
            Role::bad};
}

std::string ValleyView::epilogue() const {
    if (!m_deed.before || !m_deed.attackedFrom) {
        return "";
    }
    std::string text =
        *m_deed.attackedFrom == player()
            ? "You stepped onto it, and a wall kept it there."
            : "It came from the square " + sideOf(player(), *m_deed.attackedFrom) + '.';
    const PerAction safety = survivalOdds(*m_deed.before);
    const auto riskOf = [&](Action action) { return 1 - safety[indexOf(action)]; };
    // Of equally safe actions, this names a stand before a shot, and a shot before a step.
    const Action safest = leastBy(std::vector(actions.rbegin(), actions.rend()), riskOf);
    text += "\nYou " + inThePast(m_deed.action) + ", " + riskInWords(riskOf(m_deed.action)) + ".\n";

    const std::string better = phrased(safest, {"Stepping", "Shooting", "Standing"});
    const double gain = riskOf(m_deed.action) - riskOf(safest);
    if (riskOf(safest) == 0) {
        return text + better + " was safe.";
    }
    if (gain < notableRisk) {
        return text + (gain < 1e-9 ? "Nothing was safer." : "Nothing was much safer.");
    }
    return text + better + " was safer, " + riskInWords(riskOf(safest)) + '.';
}

std::string ValleyView::description() const {
    const Field now = field();
    std::string text = concat(asLine(event().text), counted(now.dinosaurs, "dinosaur"),
                              " left after ", counted(turn(), "turn"), ".\n");
    if (result()) {
        return text + asLine(result()->inWords().text) + asLine(epilogue());
    }
    const Position me = now.player;
    text += concat("You are at row ", me.row, " of ", now.bounds.rows(), ", column ", me.col,
                   " of ", now.bounds.cols(), ".\n");
    std::vector<std::string> inLine;
    std::vector<std::string> walls;
    for (const Direction way : directions) {
        if (const auto target = now.target(way)) {
            inLine.push_back(wayBetween(me, *target));
        }
        if (!now.bounds.contains(beside(me, way))) {
            walls.emplace_back(nameOf(way));
        }
    }
    text += walls.empty() ? "" : headed("Walls", walls);
    text += dinosaursAway(now, 1) + dinosaursAway(now, 2);
    int steps = 1;
    while (now.countWithin(me, steps) == 0) {
        ++steps;
    }
    text += steps > 2 ? headed("Nearest", {groupsAway(now, steps)[0]}) : "";
    return text + headed("In line of fire", inLine) + asLine(outlook().text);
}

std::string ValleyView::misfortune() const {
    if (m_valley->player()->isDead()) {
        return "being caught";
    }
    if (const int inReach = field().countWithin(player(), 1); inReach > 0) {
        return counted(inReach, "dinosaur") + " beside you";
    }
    return "the dinosaurs closing in";
}

} // namespace wilds::dinos
