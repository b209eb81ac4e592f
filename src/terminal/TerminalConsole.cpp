#include "terminal/TerminalConsole.hpp"

#include "core/layout.hpp"
#include "core/text.hpp"

#include <iostream>

namespace wilds {

LineSource::int_type LineSource::underflow() {
    const auto line = nextLine();
    if (!line) {
        return traits_type::eof();
    }
    m_line = *line + '\n';
    setg(m_line.data(), m_line.data(), m_line.data() + m_line.size());
    return traits_type::to_int_type(m_line.front());
}

TerminalConsole::TerminalConsole(Scene scene, Look look, Transport transport)
    : Console(stream(), Commands::understood), m_scene(std::move(scene)), m_look(look),
      m_editor(m_scene.mode, m_scene.aimKey), m_transport(transport) {
    stream().exceptions(std::ios::badbit); // or getline would swallow what nextLine throws
}

void TerminalConsole::begin(const Deal& deal) {
    m_scene.seed = std::to_string(deal.seed);
}

Reply TerminalConsole::ask(const Question& question, const View* view) {
    while (true) {
        const Reply reply = Console::ask(question, view);
        const bool blind = m_scene.frame && !layOut(m_scene.frame->bounds, m_screen->size()).fits;
        if (reply.kind != Reply::Kind::answer || !blind) {
            m_advice.reset();
            return reply;
        }
    }
}

void TerminalConsole::finish(const Outcome& /*outcome*/, const View& view) {
    recall(view);
}

void TerminalConsole::recall(const View& view) {
    constexpr std::size_t remembered = 16;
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
    m_scene.frame->controls = m_transport.controls();
    m_scene.controls.clear();
    while (upcoming || m_transport.lingers()) {
        m_scene.prompt = m_transport.status(!upcoming);
        draw();
        const auto key = m_screen->nextKey(upcoming ? m_transport.delay() : std::nullopt);
        const Cue cue = key ? m_transport.press(*key) : Cue::forward;
        if (cue == Cue::forward && upcoming) {
            m_advice.reset();
            return replyWith(*upcoming);
        }
        if (cue == Cue::back) {
            return {Reply::Kind::undo};
        }
        if (cue == Cue::quit) {
            break;
        }
    }
    return {Reply::Kind::quit};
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
    m_scene.prompt = std::string(trimmed(question.prompt)) + ' ';
    const std::string notice = std::exchange(m_notice, {});
    const auto& frame = m_scene.frame;
    Line& message = m_scene.message;
    if (frame && !frame->result.text.empty()) {
        message = {frame->result.text + ' ' + notice, frame->result.role};
    } else if (frame && notice.empty() && question.stage != Question::Stage::withinTurn) {
        message = frame->event;
    } else {
        message = {notice, Role::strong};
    }
    m_scene.aside.clear();
    m_scene.asideInBrief.clear();
    m_scene.marks.clear();
    if (columnsOf(message.text) > m_screen->size().cols) {
        m_scene.aside = {message};
    }
    if (m_advice) {
        m_scene.marks = m_advice->marks;
        m_scene.aside = {{m_advice->headline(question), Role::strong}, {m_advice->reason}};
        for (const std::string& line : m_advice->details) {
            m_scene.aside.push_back({line});
        }
        m_scene.aside.push_back({m_advice->marksMeaning, Role::path});
        m_scene.asideInBrief = m_advice->headline(question) + ". " + m_advice->reason;
    }
}

void TerminalConsole::showAdvice(const Question& /*question*/, const View& /*view*/,
                                 const Advice& advice) {
    m_advice = advice;
}

void TerminalConsole::notify(std::string_view line) {
    m_notice.append(m_notice.empty() ? "" : " ").append(line);
}

bool TerminalConsole::draw() {
    m_scene.typed = m_editor.text();
    return m_screen->show(drawScene(m_scene, m_screen->size(), m_look));
}

std::optional<std::string> TerminalConsole::nextLine() {
    using Result = LineEditor::Result;
    for (bool stale = false; !m_screen->gone();) {
        // Pasted text is drawn once, not for each key.
        std::optional<Key> key = std::exchange(m_unread, {});
        if (!key) {
            key = stale ? m_screen->nextKey(std::chrono::milliseconds{0}) : m_screen->nextKey();
        }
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
            if (result == Result::unbound) {
                m_scene.message = {"That key does nothing here. Press ? for help.", Role::strong};
            }
        }
    }
    return std::nullopt;
}

void TerminalConsole::showPage(const Page& page) {
    int part = 0;
    while (auto canvas = drawPage(page, part, m_screen->size(), m_look)) {
        m_screen->show(std::move(*canvas));
        const Key key = *m_screen->nextKey();
        if (key.kind == Key::Kind::enter || key.byte == ' ') {
            ++part;
        } else if (key.kind == Key::Kind::redraw) {
            part = 0;
        } else {
            m_unread = key;
            return;
        }
    }
}

/// Leaves the last board on the ordinary screen. The tips go in the panel if there is one, since
/// a tall board leaves only two lines beneath it.
void TerminalConsole::close(const Parting& parting) {
    const WindowSize window = m_screen->size();
    m_screen.reset();
    std::vector<std::string> lines = parting.tips;
    if (!m_notice.empty()) {
        lines.push_back(m_notice);
    }
    if (m_scene.frame) {
        const Line result = m_scene.frame->result;
        const Layout layout = layOut(m_scene.frame->bounds, window);
        m_scene.aside = {result};
        m_scene.marks.clear();
        m_scene.controls = {};
        m_scene.frame->controls = {};
        if (layout.fits && layout.panelWidth > 0) {
            for (const std::string& line : std::exchange(lines, {})) {
                m_scene.aside.push_back({line});
            }
        } else {
            lines.insert(lines.begin(), result.text);
        }
        if (layout.fits) {
            std::cout << asLines(drawBody(m_scene, layout, window, m_look));
        }
    }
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
