#include "play/Viewer.hpp"

#include "core/lists.hpp"
#include "core/text.hpp"
#include "terminal/Pager.hpp"

#include <utility>

namespace wilds {
namespace {

using namespace std::chrono_literals;
using Setback = Analysis::Setback;

constexpr std::string_view viewerHelp =
    "Left, Right      one step back or on; so do , and .\n"
    "Up, Down         the mistake before or after\n"
    "Enter            look for a better move, at this mistake or the next\n"
    "Tab              show the better move\n"
    "Home, End        the start or the end\n"
    "PgUp, PgDn       a tenth of the game\n"
    "a number, Enter  that turn\n"
    "Space            play or pause; + and - change the speed\n"
    "p or /           play from here, as a new and assisted game\n"
    "q                leave\n\n"
    "While you look for a move, the keys are the game's own, and Escape stops.\n\n"
    "In a game with no mistake, those keys lead to the small slips.\n\n"
    "Under the graph, ! is a mistake and ^ is where you are. A run of safe turns is one point. "
    "Each choice keeps some share of what the graph shows. Accuracy is all those shares "
    "multiplied together.";

} // namespace

Viewer::Viewer(Analysis& analysis, Opening opening, Keyset keyset, BetterMoves betterMoves)
    : m_analysis(&analysis), m_game(&analysis.game()), m_board(frameAt(*m_game, 0).bounds),
      m_end(m_game->history.size()), m_seekingMistake(opening == Opening::atWorstMistake),
      m_justOpened(m_seekingMistake), m_keyset(keyset), m_betterMoves(betterMoves) {
    m_speed.paused = m_seekingMistake || m_end == 0;
    analyse(m_seekingMistake ? longestOpening : 10ms);
}

void Viewer::analyse(std::chrono::milliseconds time) {
    m_analysis->advance(time);
    if (m_analysis->isComplete() && std::exchange(m_seekingMistake, false)) {
        goToWorstMistake();
        if (m_betterMoves == BetterMoves::shown) {
            tryNextMistake();
        }
    }
}

void Viewer::goToWorstMistake() {
    const auto worst = worstOf(m_analysis->faults(), 1);
    m_at = worst.empty() ? m_end : worst[0].moment;
}

/// A key that is about mistakes needs them all, or what it did would depend on the machine's speed.
void Viewer::catchUpWith(const Key& key) {
    const bool wantsBetterMove =
        key.kind == Key::Kind::tab || (key.kind == Key::Kind::enter && m_typed.empty());
    if (wantsBetterMove || key.isArrow(Direction::up) || key.isArrow(Direction::down)) {
        m_analysis->advance();
    }
    if (wantsBetterMove && m_seekingMistake) {
        goToWorstMistake();
    }
    m_seekingMistake = false;
}

std::optional<std::chrono::milliseconds> Viewer::patience() const {
    return m_speed.paused && !m_analysis->isComplete() ? 0ms : m_speed.delay();
}

Flow Viewer::tick() {
    analyse(20ms);
    if (!m_speed.paused) {
        ++m_at;
        m_speed.paused = m_at == m_end;
    }
    return Flow::stay;
}

const Setback* Viewer::mistakeHere() const {
    return firstWhere(m_analysis->faults(),
                      [&](const Setback& mistake) { return mistake.moment == m_at; });
}

bool Viewer::isSolved(std::size_t moment) const {
    return m_attempts.contains(moment) && m_attempts.at(moment).isSolved();
}

ExerciseAttempt& Viewer::attemptHere() {
    if (!m_attempts.contains(m_at)) {
        m_attempts.try_emplace(m_at, exerciseAt(*m_game, m_at, mistakeHere()->better),
                               LineEditor(InputMode::keys, {m_keyset, m_game->entry->keys}));
    }
    return m_attempts.at(m_at);
}

/// The first unsolved one from here on, or else from the start.
void Viewer::tryNextMistake() {
    for (const std::size_t from : {m_at, std::size_t{0}}) {
        for (const Setback& mistake : m_analysis->faults()) {
            if (mistake.moment >= from && !isSolved(mistake.moment)) {
                m_at = mistake.moment;
                attemptHere();
                m_trying = true;
                m_speed.paused = true;
                return;
            }
        }
    }
}

/// False if the key is the viewer's own. Such a key ends the attempt, so that it still works.
bool Viewer::passToAttempt(const Key& key) {
    using Kind = Key::Kind;
    const bool pages = key.kind == Kind::home || key.kind == Kind::end ||
                       key.kind == Kind::pageUp || key.kind == Kind::pageDown;
    if (m_trying && (pages || key.kind == Kind::escape || key.isAnyOf(","))) {
        m_trying = false;
        return key.kind == Kind::escape;
    }
    if (key.isAnyOf("p/?") || !(m_trying || (key.kind == Kind::tab && mistakeHere() != nullptr))) {
        return false;
    }
    attemptHere().press(key);
    m_trying = !isSolved(m_at);
    m_speed.paused = true;
    return true;
}

Flow Viewer::press(const Key& key) {
    m_justOpened = false;
    catchUpWith(key);
    const std::string typed = std::exchange(m_typed, {});
    const bool opensAttempt =
        (key.kind == Key::Kind::tab && mistakeHere() != nullptr) ||
        (key.kind == Key::Kind::enter && typed.empty() && !m_analysis->faults().empty());
    if (opensAttempt && m_betterMoves == BetterMoves::withheld) {
        m_wish = Wish::advice;
        m_wishKey = key;
        return Flow::done;
    }
    if (passToAttempt(key)) {
        return Flow::stay;
    }
    if (key.isAnyOf("p/?")) {
        m_wish = key.isAnyOf("?") ? Wish::help : Wish::playOn;
        return Flow::done;
    }
    if (key.isAnyOf("0123456789") || key.kind == Key::Kind::backspace) {
        m_typed = typed.substr(0, 6); // so that it fits an int
        editLine(m_typed, key);
        m_speed.paused = true;
    } else if (key.kind == Key::Kind::enter && typed.empty()) {
        tryNextMistake();
    } else if (const std::optional<std::size_t> to = destinationOf(key, typed)) {
        m_at = std::min(*to, m_end);
        m_speed.paused = true;
    } else {
        if (key.isAnyOf(" ") && m_at == m_end) {
            m_at = 0; // it plays again from the start
        }
        m_speed.press(key);
    }
    m_speed.paused = m_speed.paused || m_at == m_end;
    return Flow::stay;
}

void Viewer::grantAdvice() {
    m_betterMoves = BetterMoves::shown;
    press(m_wishKey);
}

std::size_t Viewer::branch() const {
    return m_game->outcome && m_at > 0 ? std::min(m_at, m_end - 1) : m_at;
}

std::optional<std::size_t> Viewer::destinationOf(const Key& key, const std::string& typed) const {
    const std::size_t page = std::max<std::size_t>(m_end / 10, 5);
    if (key.isArrow(Direction::left) || key.isAnyOf(",")) {
        return m_at - std::min<std::size_t>(m_at, 1);
    }
    if (key.isArrow(Direction::right) || key.isAnyOf(".")) {
        return m_at + 1;
    }
    if (key.kind == Key::Kind::arrow) {
        return mistakeFromHere(key.way);
    }
    switch (key.kind) {
    case Key::Kind::home:
        return 0;
    case Key::Kind::end:
        return m_end;
    case Key::Kind::pageUp:
        return m_at - std::min(m_at, page);
    case Key::Kind::pageDown:
        return m_at + page;
    case Key::Kind::enter:
        return m_game->history.answersBefore(std::stoi(typed));
    default:
        return std::nullopt;
    }
}

/// The nearest mistake that way, or here if there is none.
std::size_t Viewer::mistakeFromHere(Direction way) const {
    std::size_t found = m_at;
    for (const Setback& mistake : m_analysis->faults()) {
        if (way == Direction::down && mistake.moment > m_at) {
            return mistake.moment;
        }
        if (way == Direction::up && mistake.moment < m_at) {
            found = mistake.moment;
        }
    }
    return found;
}

Canvas Viewer::draw(WindowSize window, Look look) {
    Scene scene;
    Frame& frame = scene.frame.emplace(frameAt(*m_game, m_at));
    const int turns = m_game->history.turns();
    scene.dealt = {"Turn", m_at == m_end ? concat("the end, after ", turns)
                                         : concat(frame.turn + 1, " of ", turns)};
    frame.status.resize(std::min<std::size_t>(frame.status.size(), 1));
    for (const Line& line : {frame.result ? frame.result->inWords() : frame.event,
                             Line{frame.epilogue}, std::exchange(frame.outlook, {})}) {
        if (!line.text.empty()) {
            scene.aside.push_back(line);
        }
    }
    const Layout layout = layOut(frame.bounds, window, look);
    const std::string faults = m_analysis->faultName() + 's';
    const bool faultless = m_analysis->isComplete() && m_analysis->faults().empty();
    scene.message = firstFitting(
        {concat("Left, Right: step   ", faultless ? "" : "Up, Down: " + faults + "   ",
                "p: play from here   ?: more"),
         concat("Arrows: step", faultless ? "" : ", " + faults, "   p: play on   ?: more"),
         "?: the keys"},
        layout.footer.cols());
    if (layout.panel.cols == 0) {
        scene.message = "Turn " + scene.dealt.value + '.';
    }
    scene.prompts = m_typed.empty() ? m_speed.status() : std::vector<std::string>{"Go to turn: "};
    scene.typed = m_typed;
    if (m_analysis->hasAdvisor()) {
        addReview(scene);
    }
    return drawScene(scene, window, look);
}

void Viewer::addMistake(Scene& scene) const {
    const std::vector<Setback>& mistakes = m_analysis->faults();
    const Setback& mistake = *mistakeHere();
    const std::ptrdiff_t number = &mistake - mistakes.data() + 1;
    const std::string turns = mistake.lastTurn > mistake.turn ? ", " + mistake.when() : "";
    scene.aside = {
        {concat(capitalized(m_analysis->faultName()), ' ', number, " of ", mistakes.size(), turns),
         Role::strong},
        {m_betterMoves == BetterMoves::shown ? mistake.account : mistake.discreetAccount}};
    if (m_betterMoves == BetterMoves::shown) {
        scene.marks = mistake.marks;
    }
    if (!m_trying && !isSolved(m_at)) {
        scene.aside.push_back({"Enter lets you look for a better move, and Tab shows it."});
        if (m_betterMoves == BetterMoves::withheld) {
            scene.aside.push_back({"Either makes your unfinished game assisted.", Role::strong});
        }
        return;
    }
    const ExerciseAttempt& attempt = m_attempts.at(m_at);
    if (attempt.response().text.empty()) {
        scene.aside.push_back({"Find a better move.", Role::strong});
    }
    attempt.addTo(scene);
    if (m_trying) {
        scene.message += " Escape goes back to stepping.";
    } else if (anyOf(mistakes, [&](const Setback& other) { return !isSolved(other.moment); })) {
        scene.aside.push_back({"Enter opens the next " + m_analysis->faultName() + '.'});
    }
}

void Viewer::addReview(Scene& scene) const {
    const Analysis& analysis = *m_analysis;
    scene.chart = Chart{analysis.captionAt(m_at), analysis.pointOf(m_end) + 1,
                        analysis.pointOf(m_at), analysis.graph()};
    scene.chart->givesWay = isSolved(m_at);
    scene.chart->unit = m_game->entry->measure.unit;
    scene.chart->marked = mapped(
        analysis.faults(), [&](const Setback& fault) { return analysis.pointOf(fault.moment); });
    for (const Setback& event : analysis.misfortunes()) {
        if (event.moment == m_at && m_at != m_end) {
            scene.aside.push_back({"Bad luck. " + event.account});
        }
    }
    if (mistakeHere() != nullptr) {
        addMistake(scene);
    }
    if (!analysis.isComplete()) {
        append(scene.aside, {{}, {"Judging the game..."}});
        return;
    }
    if (m_at == m_end && analysis.endedBySoundGamble()) {
        scene.aside.push_back({std::string(soundGamble)});
    }
    if (m_justOpened || m_at == 0 || m_at == m_end) {
        append(scene.aside, {{}, {analysis.summary()}});
    }
    if (m_at == m_end) {
        for (const Setback& event : worstOf(analysis.misfortunes(), 3)) {
            scene.aside.push_back({concat("Turn ", event.turn, ": ", event.account)});
        }
    }
}

std::optional<std::size_t> showViewer(const Display& display, Viewer& viewer,
                                      const std::function<bool()>& allowsAdvice) {
    while (display.run(viewer) == Flow::done) {
        if (viewer.wish() == Viewer::Wish::playOn) {
            return viewer.branch();
        }
        if (viewer.wish() == Viewer::Wish::help) {
            Pager help({"Review", std::string(viewerHelp)});
            display.run(help);
        } else if (allowsAdvice()) {
            viewer.grantAdvice();
        }
    }
    return std::nullopt;
}

} // namespace wilds
