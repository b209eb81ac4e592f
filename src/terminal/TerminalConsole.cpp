#include "terminal/TerminalConsole.hpp"

#include "core/dates.hpp"
#include "core/lists.hpp"
#include "core/text.hpp"
#include "terminal/Card.hpp"
#include "terminal/Pager.hpp"
#include "terminal/Prompt.hpp"

#include <cmath>
#include <iostream>
#include <utility>

namespace wilds {
namespace {

using std::chrono::milliseconds;

/// One turn of a game that somebody else plays. It is done when it is time for the next.
class WatchedTurn final : public SceneWidget {
public:
    WatchedTurn(Scene scene, SpeedControls& speed)
        : SceneWidget(std::move(scene)), m_speed(&speed) {
        m_scene.controls = SpeedControls::controls();
        m_scene.flash = speed.paused ? Flash::none : Flash::spot;
        m_scene.prompts = speed.status();
    }

    Flow press(const Key& key) override {
        const bool steps = m_speed->press(key);
        m_scene.prompts = m_speed->status();
        return steps ? Flow::done : Flow::stay;
    }
    std::optional<milliseconds> patience() const override { return m_speed->delay(); }
    Flow tick() override { return Flow::done; }

private:
    SpeedControls* m_speed;
};

/// One turn of a hunt. Any key stops it, and is no move, since the board was not seen.
class HuntedTurn final : public SceneWidget {
public:
    HuntedTurn(Scene scene, milliseconds pause, InputMode mode)
        : SceneWidget(std::move(scene)), m_pause(pause), m_mode(mode) {
        m_scene.prompts = {"Any key stops. "};
        m_scene.flash = Flash::spot;
    }

    Flow press(const Key& key) override {
        if (isTyping()) {
            editLine(typed, key);
        }
        return Flow::quit;
    }
    bool isTyping() const override { return m_mode == InputMode::lines; }
    std::optional<milliseconds> patience() const override { return m_pause; }
    Flow tick() override { return Flow::done; }

    std::string typed; ///< the start of the next line

private:
    milliseconds m_pause;
    InputMode m_mode;
};

/// How the game in the frame ended, a sentence to a line.
std::vector<Line> endingOf(const Frame& frame) {
    std::vector<Line> lines{frame.result ? frame.result->inWords('\n') : Line(), {frame.epilogue}};
    std::erase_if(lines, [](const Line& line) { return line.text.empty(); });
    return lines;
}

/// The last board, with the route over the player's own trail.
Scene withRoute(Scene scene, std::vector<Mark> route) {
    scene.aside = {{route.empty() ? "The advisor saw no way out."
                                  : "This was the advisor's plan at the start.",
                    Role::strong}};
    scene.marks = std::move(route);
    return scene;
}

} // namespace

LineSource::int_type LineSource::underflow() {
    const auto line = nextLine();
    if (!line) {
        return traits_type::eof();
    }
    m_line = *line + '\n';
    setg(m_line.data(), m_line.data(), m_line.data() + m_line.size());
    return traits_type::to_int_type(m_line.front());
}

TerminalConsole::TerminalConsole(Screen& screen, Look look, Scene scene, LineEditor editor)
    : Console(stream(), Commands::understood), m_screen(&screen), m_look(look),
      m_scene(std::move(scene)), m_typedControls(std::exchange(m_scene.controls, {})),
      m_editor(std::move(editor)) {
    stream().exceptions(std::ios::badbit); // or getline would swallow what nextLine throws
}

void TerminalConsole::begin(const Deal& deal) {
    m_isDaily = deal.day.has_value();
    m_scene.dealt =
        deal.day ? Fact{"Daily", dateOf(*deal.day)} : Fact{"Seed", std::to_string(deal.seed)};
}

Reply TerminalConsole::ask(const Question& question, const View* view) {
    const Reply reply = Console::ask(question, view);
    m_inDetail = reply.kind == Reply::Kind::hint && m_advice && !m_inDetail;
    m_moved = reply.kind == Reply::Kind::answer;
    m_advice.reset();
    return reply;
}

/// It is drawn when getline asks for a line, so the moves of a run are not drawn one by one.
bool TerminalConsole::pose(const Question& question, const View* view) {
    m_question = &question;
    if (view != nullptr) {
        recall(*view);
    } else {
        m_scene.frame.reset();
    }
    return true;
}

std::optional<std::string> TerminalConsole::nextLine() {
    Scene scene = takeScene();
    addControls(scene);
    addAdvice(scene);
    // Home opens on a daily, so the Enter that chose it must not play its first turn too.
    Question question = *m_question;
    if (m_isDaily && m_editor.mode() == InputMode::keys && scene.frame && scene.frame->turn == 0) {
        question.ifEmpty.reset();
    }
    Prompt prompt(std::move(scene), question, m_editor);
    if (m_screen->run(prompt, m_look) == Flow::quit) {
        return std::nullopt;
    }
    return m_editor.take();
}

void TerminalConsole::finish(const Outcome& /*outcome*/, const View& view) {
    dropLine();
    recall(view);
    m_moved = true;
}

void TerminalConsole::recall(const View& view) {
    constexpr std::size_t remembered = 40;
    const Frame& frame = m_scene.frame.emplace(view.frame());
    std::vector<PastEvent>& events = m_scene.events;
    std::erase_if(events, [&](const PastEvent& event) { return event.turn >= frame.turn; });
    if (!frame.event.text.empty()) {
        events.insert(events.begin(), {frame.turn, frame.event});
    }
    events.resize(std::min(events.size(), remembered));
}

Reply TerminalConsole::spectate(const Question& question, const View* view,
                                std::optional<Answer> upcoming) {
    pose(question, view);
    Scene scene = takeScene();
    addAdvice(scene);
    m_advice.reset();
    WatchedTurn turn(std::move(scene), m_speed);
    return upcoming && m_screen->run(turn, m_look) == Flow::done ? replyWith(*upcoming) : Reply{};
}

/// Each turn is shown more briefly than the last, so that any number take under 0.6 seconds.
bool TerminalConsole::hurry(const View& view, int turns) {
    const milliseconds pause{static_cast<int>(45 * std::pow(0.92, turns))};
    if (turns == 0 || (pause.count() == 0 && turns % 25 != 0)) {
        return true;
    }
    Scene scene = m_scene;
    scene.frame = view.frame();
    HuntedTurn turn(std::move(scene), pause, m_editor.mode());
    const Flow flow = m_screen->run(turn, m_look);
    m_editor.start(turn.typed);
    return flow == Flow::done;
}

Scene TerminalConsole::takeScene() {
    Scene scene = m_scene;
    scene.message = std::exchange(m_notice, {});
    if (std::exchange(m_moved, false) && scene.frame && scene.frame->flash) {
        scene.flash = Flash::burst;
    }
    return scene;
}

/// What asking for a hint would do now.
std::string TerminalConsole::noteOnHint() const {
    if (m_advice) {
        return m_inDetail ? "in brief" : "in detail";
    }
    return m_credit.counts() ? "(makes it assisted)" : "";
}

void TerminalConsole::addControls(Scene& scene) const {
    const bool keys = m_editor.mode() == InputMode::keys;
    scene.controls = keys ? m_editor.keymap().rowsAt(*m_question) : m_typedControls;
    for (const KeyBinding& binding : sharedKeys) {
        const std::string word(binding.text);
        const std::string note = word == "hint" ? noteOnHint() : "";
        const std::string both = concat(word, note.empty() ? "" : " ", note);
        scene.sharedControls.push_back(keys ? HelpRow{nameOfKey(binding.keys[0]), both}
                                            : HelpRow{word, note});
    }
    if (keys) {
        scene.keyPrompts = promptsNaming(scene.controls);
    } else {
        scene.prompts = {concat(trimmed(m_question->prompt), ' '),
                         joined(namesOf(m_question->choices), "/") + ": ", "> "};
    }
    if (scene.frame && !scene.frame->prompt.empty()) {
        scene.prompts.insert(scene.prompts.begin(), scene.frame->prompt);
    }
}

void TerminalConsole::addAdvice(Scene& scene) const {
    if (!m_advice) {
        return;
    }
    const bool typed = m_editor.mode() == InputMode::lines;
    const std::string what =
        typed ? concat(" Type ", m_question->nameOf(m_advice->answer), '.') : "";
    scene.marks = m_advice->marks;
    scene.frame->outlook = {};
    scene.aside = {
        {m_advice->move + what, Role::strong}, {m_advice->gist}, {}, {m_advice->outlook}};
    if (m_inDetail) {
        scene.aside = {{m_advice->reason}};
        for (const std::string& line : m_advice->details) {
            scene.aside.push_back({line});
        }
    } else if (m_becameAssisted) {
        scene.aside.push_back({"This game is now assisted."});
    }
    if (scene.frame->turn == 0 && !m_inDetail) {
        scene.aside.insert(scene.aside.end(),
                           {{}, {scene.goal}}); // the coach is there from the start
    }
}

void TerminalConsole::showAdvice(const Question& /*question*/, const View& /*view*/,
                                 const Advice& advice) {
    m_advice = advice;
}

void TerminalConsole::showCredit(const Credit& credit) {
    m_becameAssisted =
        m_advice && credit.hasSeenMore() && !m_credit.hasSeenMore() && !credit.isBots();
    m_credit = credit;
    m_scene.caveat = credit.caveat();
}

NextStep TerminalConsole::askWhatNext(const Ending& ending) {
    Scene scene = takeScene();
    scene.aside = endingOf(*scene.frame);
    const Commentary remarks = ending.remarks();
    append(scene.aside, remarks.lines);
    scene.marks = remarks.marks;
    // In the order of NextStep, and then the route. None of these keys moves, shoots, stands or
    // answers in any game and keyset.
    std::vector<KeyBinding> choices{
        {"v*", "review", "review the game"},
        {"z-", "undo", "undo the last turn"},
        {"t=", "again", "this deal again, as practice"},
        {"g/", "new", "a new game"},
        {"q", "quit", ending.hasLineToShare ? "leave, with a line to share" : "leave"}};
    if (!ending.offersUndo) {
        choices[indexOf(NextStep::undo)] = {};
    }
    if (ending.route) {
        choices.push_back({"\t", "route", "the advisor's route"});
    }
    for (bool showsRoute = false;; showsRoute = !showsRoute) {
        Card card(showsRoute ? withRoute(scene, ending.route()) : scene, choices, m_editor.mode());
        if (m_screen->run(card, m_look) != Flow::done) {
            return NextStep::leave;
        }
        if (card.chosen() <= indexOf(NextStep::leave)) {
            return static_cast<NextStep>(card.chosen());
        }
        choices.back().meaning = showsRoute ? "the advisor's route" : "back to your result";
        scene.flash = Flash::none;
    }
}

void TerminalConsole::notify(std::string_view line) {
    m_notice.append(m_notice.empty() || line.empty() ? "" : " ").append(line);
}

void TerminalConsole::showPage(const Page& page) {
    Pager pager(page, m_editor.mode());
    m_screen->run(pager, m_look);
    m_editor.start(pager.typed);
}

std::optional<Answer> TerminalConsole::confirm(const Page& page, const View* view) {
    dropLine();
    Scene scene = m_scene;
    scene.frame = view != nullptr ? std::optional(view->frame()) : std::nullopt;
    scene.backdrop.text = page.text;
    scene.prompts = {page.title + " (y or n) "};
    scene.aside = {{page.title, Role::strong}, {page.text}};
    Card card(std::move(scene), {{"y1", "yes", "yes"}, {"n0", "no", "no"}}, m_editor.mode());
    if (m_screen->run(card, m_look) == Flow::quit) {
        return std::nullopt;
    }
    return card.chosen() == 0 ? yes : no;
}

/// Leaves the last board on the ordinary screen, and under it what there is to say.
void TerminalConsole::close(const Parting& parting) {
    const WindowSize window = pageSizeIn(m_screen->size());
    m_screen->release();
    std::vector<std::string> lines;
    if (m_scene.frame) {
        lines.push_back(m_notice);
        Frame& frame = *m_scene.frame;
        const Layout layout = layOut(frame.bounds, window, m_look);
        const bool shown = window.holds(windowFor(frame.bounds, window));
        frame.outlook = {};
        frame.legend = frame.markLegend = {};
        m_scene.goal.clear();
        m_scene.story.clear();
        m_scene.events.clear();
        m_scene.warning.clear(); // the parting says it
        m_scene.aside = endingOf(frame);
        if (shown) {
            Canvas canvas(layout.used, m_look);
            drawBody(canvas, layout, m_scene);
            std::cout << asLines(canvas);
        }
        if (frame.result && (!shown || layout.panel.cols == 0)) {
            lines.push_back(frame.result->inWords().text);
        }
    }
    append(lines, {parting.trouble, parting.tip});
    if (!parting.share.empty()) {
        lines.push_back(parting.share);
    } else if (!parting.command.empty()) {
        lines.push_back("Again: " + parting.command);
    }
    lines.push_back(parting.farewell);
    for (const std::string& line : lines) {
        std::cout << line << (line.empty() ? "" : "\n");
    }
    std::cout.flush();
}

} // namespace wilds
