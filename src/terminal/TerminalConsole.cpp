#include "terminal/TerminalConsole.hpp"

#include "core/layout.hpp"
#include "core/text.hpp"

#include <cmath>

namespace wilds {

std::string promptNaming(const std::vector<HelpRow>& controls) {
    std::vector<std::string> parts;
    parts.reserve(controls.size());
    for (const HelpRow& control : controls) {
        parts.push_back(control.name + ": " + control.meaning);
    }
    return joined(parts, "  ") + " > ";
}

LineSource::int_type LineSource::underflow() {
    const auto line = nextLine();
    if (!line) {
        return traits_type::eof();
    }
    m_line = *line + '\n';
    setg(m_line.data(), m_line.data(), m_line.data() + m_line.size());
    return traits_type::to_int_type(m_line.front());
}

std::optional<Key> showPage(Screen& screen, const Page& page) {
    int part = 0;
    while (const auto canvas = drawPage(page, part, screen.size(), screen.look())) {
        screen.show(*canvas);
        const Key key = *screen.nextKey();
        if (key.kind == Key::Kind::enter || key.kind == Key::Kind::pageDown || key.isAnyOf(" ")) {
            ++part;
        } else if (key.kind == Key::Kind::redraw || key.kind == Key::Kind::pageUp) {
            part = 0;
        } else {
            return key;
        }
    }
    return std::nullopt;
}

TerminalConsole::TerminalConsole(Screen& screen, Scene scene, LineEditor editor)
    : Console(stream(), Commands::understood), m_screen(&screen), m_scene(std::move(scene)),
      m_typedControls(m_scene.controls), m_editor(std::move(editor)) {
    stream().exceptions(std::ios::badbit); // or getline would swallow what nextLine throws
}

void TerminalConsole::begin(const Deal& deal) {
    const Setting* daily = deal.find("daily");
    m_scene.dealt =
        daily != nullptr ? Fact{"Daily", daily->value} : Fact{"Seed", std::to_string(deal.seed)};
    m_scene.dealt.value += deal.find("practice") != nullptr ? ", practice" : "";
}

Reply TerminalConsole::ask(const Question& question, const View* view) {
    while (true) {
        const Reply reply = Console::ask(question, view);
        if (reply.kind == Reply::Kind::quit || !isBoardHidden()) {
            m_advice.reset();
            return reply;
        }
    }
}

bool TerminalConsole::isBoardHidden() {
    return m_scene.frame && !layOut(m_scene.frame->bounds, m_screen->size()).fits;
}

void TerminalConsole::finish(const Outcome& /*outcome*/, const View& view) {
    recall(view);
}

void TerminalConsole::recall(const View& view) {
    constexpr std::size_t remembered = 40;
    const Frame& frame = m_scene.frame.emplace(view.frame());
    std::vector<PastEvent>& events = m_scene.events;
    std::erase_if(events, [&](const PastEvent& event) { return event.turn >= frame.turn; });
    if (!frame.event.text.empty()) {
        events.push_back({frame.turn, frame.event});
    }
    if (events.size() > remembered) {
        events.erase(events.begin());
    }
}

Reply TerminalConsole::spectate(const Question& question, const View* view,
                                std::optional<Answer> upcoming) {
    using Cue = Transport::Cue;
    stage(question, view);
    m_scene.controls = Transport::controls();
    m_scene.sharedControls.clear();
    while (upcoming) {
        m_scene.prompt = m_transport.status();
        draw();
        const auto key = m_screen->nextKey(m_transport.delay());
        const Cue cue = key ? m_transport.press(*key) : Cue::forward;
        if (cue == Cue::forward) {
            m_advice.reset();
            return replyWith(*upcoming);
        }
        if (cue == Cue::quit) {
            break;
        }
    }
    return {Reply::Kind::quit};
}

/// Each turn is shown more briefly than the last, so that any number take under 0.6 seconds.
bool TerminalConsole::hurry(const View& view, int turns) {
    const std::chrono::milliseconds pause{static_cast<int>(45 * std::pow(0.92, turns))};
    if (turns == 0) {
        return true; // that position is on the screen already
    }
    if (pause.count() > 0 || turns % 25 == 0) {
        m_scene.frame = view.frame();
        m_scene.marks.clear();
        m_scene.aside.clear();
        m_scene.message.clear();
        m_scene.prompt = "Any key stops. ";
        draw();
    }
    const std::optional<Key> key = m_screen->nextKey(pause);
    if (key && (m_editor.mode() == InputMode::lines || key->kind == Key::Kind::endOfInput) &&
        key->kind != Key::Kind::enter) {
        m_screen->putBack(*key); // it starts the next line; a single key would be a blind move
    }
    return !key;
}

bool TerminalConsole::pose(const Question& question, const View* view) {
    stage(question, view);
    return draw();
}

void TerminalConsole::stage(const Question& question, const View* view) {
    if (view != nullptr) {
        recall(*view);
    }
    m_question = &question;
    m_scene.message = std::exchange(m_notice, {});
    m_scene.aside.clear();
    m_scene.asideInBrief.clear();
    m_scene.marks.clear();
    stageControls(question);
    if (m_card != nullptr) {
        stageCard();
    } else if (m_advice) {
        stageAdvice(question);
    } else if (m_scene.frame && columnsOf(m_scene.message) > m_screen->size().cols) {
        m_scene.aside = {{m_scene.message, Role::strong}};
    }
}

void TerminalConsole::stageControls(const Question& question) {
    const bool keys = m_editor.mode() == InputMode::keys;
    m_scene.controls = keys ? m_editor.keymap().rowsAt(question) : m_typedControls;
    m_scene.sharedControls.clear();
    for (const KeyBinding& binding : sharedKeys) {
        const std::string text(binding.text);
        m_scene.sharedControls.push_back(keys ? HelpRow{nameOfKey(binding.keys[0]), text}
                                              : HelpRow{text, ""});
    }
    if (m_scene.frame && !m_scene.frame->prompt.empty()) {
        m_scene.prompt = m_scene.frame->prompt;
    } else if (keys) {
        m_scene.prompt = promptNaming(m_scene.controls);
    } else {
        m_scene.prompt = std::string(trimmed(question.prompt)) + ' ';
    }
}

void TerminalConsole::stageAdvice(const Question& question) {
    // With keys, a letter such as "l" may not be the one to press.
    const std::string headline = m_editor.mode() == InputMode::keys
                                     ? "Hint: " + std::string(question.inWords(m_advice->answer))
                                     : m_advice->headline(question);
    m_scene.marks = m_advice->marks;
    m_scene.aside = {{headline, Role::strong}, {m_advice->reason}};
    for (const std::string& line : m_advice->details) {
        m_scene.aside.push_back({line});
    }
    m_scene.aside.push_back({m_advice->marksMeaning});
    m_scene.asideInBrief = headline + ". " + m_advice->reason;
}

void TerminalConsole::showAdvice(const Question& /*question*/, const View& /*view*/,
                                 const Advice& advice) {
    m_advice = advice;
}

void TerminalConsole::notify(std::string_view line) {
    m_notice.append(m_notice.empty() || line.empty() ? "" : " ").append(line);
}

bool TerminalConsole::draw() {
    m_scene.typed = m_editor.text();
    if (m_editor.mode() == InputMode::keys && !m_scene.typed.empty()) {
        m_scene.typed = "which way? ";
    }
    return m_screen->show(drawScene(m_scene, m_screen->size(), m_screen->look()));
}

std::optional<std::string> TerminalConsole::nextLine() {
    using Result = LineEditor::Result;
    for (bool stale = false; !m_screen->gone();) {
        // Pasted text is drawn once, not for each key.
        const std::optional<Key> key =
            stale ? m_screen->nextKey(std::chrono::milliseconds{0}) : m_screen->nextKey();
        stale = key.has_value();
        if (!key) {
            draw();
        } else if (key->kind != Key::Kind::redraw) {
            const Result result = m_editor.press(*key, *m_question);
            if (result == Result::entered) {
                return m_editor.take();
            }
            if (result == Result::endOfInput) {
                break;
            }
            if (result == Result::unbound && m_card == nullptr) {
                m_scene.message = key->pasted ? "Pasted text plays no moves."
                                              : "That key does nothing here. Press ? for help.";
            }
        }
    }
    return std::nullopt;
}

void TerminalConsole::showPage(const Page& page) {
    // A typed line may start on the page. A single key only closes it, since the board is hidden.
    const std::optional<Key> key = wilds::showPage(*m_screen, page);
    if (key && m_editor.mode() == InputMode::lines) {
        m_screen->putBack(*key);
    }
}

} // namespace wilds
