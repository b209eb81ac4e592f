#include "dinos/ValleyView.hpp"

#include "core/text.hpp"
#include "dinos/Player.hpp"
#include "dinos/Valley.hpp"
#include "dinos/advisor/odds.hpp"
#include "dinos/questions.hpp"

namespace wilds::dinos {
namespace {

constexpr Cell ground{'.', Role::faint};

constexpr auto legend = std::to_array<LegendEntry>({{{'@', Role::player}, "you"},
                                                    {{'D', Role::threat}, "can reach you"},
                                                    {{'D', Role::calm}, "a dinosaur"},
                                                    {{'3', Role::calm}, "that many"}});

constexpr auto markLegend = std::to_array<LegendEntry>({{{'>', Role::advice}, "the best step"},
                                                        {{'D', Role::refuge}, "go for this"},
                                                        {{'-', Role::advice}, "line of fire"},
                                                        {{'+', Role::path}, "safe step"},
                                                        {{'!', Role::bad}, "risky step"},
                                                        {{'-', Role::path}, "your dart"},
                                                        {{'x', Role::marked}, "you hit there"},
                                                        {{'o', Role::path}, "you missed"},
                                                        {{'*', Role::threat}, "you, caught"},
                                                        {{'>', Role::marked}, "its last step"}});

constexpr auto pictures =
    std::to_array<Picture>({{'D', "🦖", true}, {'@', "🤠"}, {'*', "💀"}, {'x', "💤"}});

/// The dinosaurs have moved since the shot. So the dart is drawn only where none stands now, and
/// its trail only if none has stepped into it.
void drawShot(Frame& frame, Position from, const Deed& deed) {
    const Direction way = wayOf(deed.action);
    std::vector<Position> path;
    for (Position at = from; at != deed.target && frame.bounds.contains(beside(at, way));) {
        at = beside(at, way);
        path.push_back(at);
    }
    const auto isClear = [&](Position at) { return frame.cells[at] == ground; };
    const bool targetShows = deed.target && isClear(*deed.target);
    if (std::all_of(path.begin(), path.end(), isClear)) {
        for (const Position at : path) {
            frame.cells[at] = {trailOf(way), Role::path};
        }
    }
    if (targetShows) {
        frame.cells[*deed.target] = deed.hit ? Cell{'x', Role::marked} : Cell{'o', Role::path};
    }
}

/// An arrow on the square that the fatal step was taken from.
void drawAttack(Frame& frame, Position player, Position from) {
    for (const Direction way : directions) {
        if (beside(from, way) == player && frame.cells[from] == ground) {
            frame.cells[from] = {arrowOf(way), Role::marked};
        }
    }
}

struct Verbs {
    std::string_view step, shoot, stand;
};

std::string phrased(Action action, Verbs verbs) {
    if (action == Action::stand) {
        return std::string(verbs.stand) + " still";
    }
    return std::string(isStep(action) ? verbs.step : verbs.shoot) + ' ' +
           std::string(nameOf(wayOf(action)));
}

std::string headed(std::string_view heading, const std::vector<std::string>& items) {
    return std::string(heading) + ": " + (items.empty() ? "none" : joined(items, "; ")) + ".\n";
}

} // namespace

std::string riskInWords(double risk) {
    const std::string figure = roughPercent(risk);
    const bool startsWithVowel =
        figure.front() > '9' || figure.front() == '8' || figure == "11%" || figure == "18%";
    return (startsWithVowel ? "an " : "a ") + figure + " risk";
}

std::string sideOf(Position from, Position at) {
    if (at.row != from.row) {
        return at.row < from.row ? "above" : "below";
    }
    return at.col < from.col ? "on the left" : "on the right";
}

std::string inThePast(Action action) {
    return phrased(action, {"stepped", "shot", "stood"});
}

std::string asAdvice(Action action) {
    return phrased(action, {"Step", "Shoot", "Stand"}) + '.';
}

int ValleyView::turn() const {
    return m_valley->player()->age();
}

Position ValleyView::player() const {
    return {m_valley->player()->row(), m_valley->player()->col()};
}

Field ValleyView::field() const {
    Field field{boundsOf(*m_valley), player(), m_valley->dinosaurCount(), {}};
    field.bounds.forEach([&](Position at) {
        field.crowd[at] = static_cast<std::uint8_t>(m_valley->numDinosaursAt(at.row, at.col));
    });
    return field;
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

Line ValleyView::result() const {
    if (m_valley->player()->isDead()) {
        return {"A dinosaur got you. You lose.", Role::bad};
    }
    return m_valley->dinosaurCount() == 0 ? Line{"The valley is clear. You win.", Role::good}
                                          : Line{};
}

Line ValleyView::outlook() const {
    const Field now = field();
    const int inReach = now.countWithin(now.player, 1);
    if (inReach == 0 || !result().text.empty()) {
        return {};
    }
    return {"In reach of " + std::to_string(inReach) + ": staying is " +
                riskInWords(riskOfStaying(now)) + '.',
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
    const Action safest =
        *std::min_element(actions.rbegin(), actions.rend(),
                          [&](Action a, Action b) { return riskOf(a) < riskOf(b); });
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

Frame ValleyView::frame() const {
    const bool dead = m_valley->player()->isDead();
    Frame frame;
    frame.title = "Dinosaur valley";
    frame.bounds = boundsOf(*m_valley);
    frame.bounds.forEach([&](Position at) {
        const char symbol = symbolAt(*m_valley, at);
        const Role role = !dead && distance(at, player()) == 1 ? Role::threat : Role::calm;
        frame.cells[at] = symbol == ground.symbol ? ground : Cell{symbol, role};
    });
    frame.cells[player()].role = dead ? Role::threat : Role::player;
    if (m_deed.attackedFrom) {
        drawAttack(frame, player(), *m_deed.attackedFrom);
    } else if (isShot(m_deed.action)) {
        drawShot(frame, player(), m_deed);
    }
    if (dead) {
        frame.flash = Highlight{.at = player(), .bad = true};
    } else if (m_deed.hit && m_deed.target) {
        frame.flash = Highlight{*m_deed.target};
    }
    frame.outlook = outlook();
    frame.epilogue = epilogue();
    frame.turn = turn();
    frame.left = m_valley->dinosaurCount();
    frame.status = {{"Dinosaurs", std::to_string(frame.left)},
                    {"Turns", std::to_string(frame.turn)}};
    frame.event = event();
    frame.result = result();
    frame.legend = legend;
    frame.markLegend = markLegend;
    frame.pictures = pictures;
    frame.controls = controls;
    return frame;
}

std::string ValleyView::description() const {
    std::string text = event().text.empty() ? "" : event().text + '\n';
    text += counted(m_valley->dinosaurCount(), "dinosaur") + " left after " +
            counted(m_valley->player()->age(), "turn") + ".\n";
    if (!result().text.empty()) {
        return text + result().text + '\n' + (epilogue().empty() ? "" : epilogue() + '\n');
    }
    const Position me = player();
    const Bounds bounds = boundsOf(*m_valley);
    const auto group = [&](Position at) {
        return counted(m_valley->numDinosaursAt(at.row, at.col), "dinosaur") + ", " +
               wayBetween(me, at);
    };
    std::array<std::vector<std::string>, 3> byDistance;
    std::optional<Position> nearest;
    bounds.forEach([&](Position at) {
        if (m_valley->numDinosaursAt(at.row, at.col) == 0) {
            return;
        }
        if (!nearest || distance(me, at) < distance(me, *nearest)) {
            nearest = at;
        }
        if (distance(me, at) <= 2) {
            byDistance[indexOf(distance(me, at))].push_back(group(at));
        }
    });
    std::vector<std::string> inLine;
    std::vector<std::string> walls;
    for (const Direction way : directions) {
        if (const auto target = targetIn(*m_valley, me, way)) {
            inLine.push_back(wayBetween(me, *target));
        }
        if (bounds.step(me, way) == me) {
            walls.emplace_back(nameOf(way));
        }
    }
    return text + "You are at row " + std::to_string(me.row) + " of " +
           std::to_string(bounds.rows()) + ", column " + std::to_string(me.col) + " of " +
           std::to_string(bounds.cols()) + ".\n" + (walls.empty() ? "" : headed("Walls", walls)) +
           headed("Adjacent", byDistance[1]) + headed("Two steps away", byDistance[2]) +
           (distance(me, *nearest) > 2 ? headed("Nearest", {group(*nearest)}) : "") +
           headed("In line of fire", inLine) +
           (outlook().text.empty() ? "" : outlook().text + '\n');
}

void ValleyView::addFacts(Json& json) const {
    const Bounds bounds = boundsOf(*m_valley);
    json.board(bounds, [&](Position at) { return symbolAt(*m_valley, at); })
        .number("left", m_valley->dinosaurCount())
        .square("position", player(), bounds);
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

Digest ValleyView::fingerprint() const {
    Digest digest;
    digest.add(player().row).add(player().col).add(m_valley->player()->age());
    boundsOf(*m_valley).forEach(
        [&](Position at) { digest.add(m_valley->numDinosaursAt(at.row, at.col)); });
    return digest;
}

} // namespace wilds::dinos
