// The end of a game on the full screen: its card, and what stays when the screen is given back.

#include "core/text.hpp"
#include "terminal/TerminalConsole.hpp"

#include <iostream>

namespace wilds {
namespace {

/// With its last sentence, the verdict, on a line of its own.
Line inSentences(Line result) {
    if (const std::size_t end = result.text.rfind(". "); end != std::string::npos) {
        result.text[end + 1] = '\n';
    }
    return result;
}

} // namespace

void TerminalConsole::stageCard() {
    const Frame& frame = *m_scene.frame;
    m_scene.aside = {inSentences(frame.result)};
    m_scene.asideInBrief = frame.result.text + ' ' + replaced(frame.epilogue, "\n", " ");
    if (!frame.epilogue.empty()) {
        m_scene.aside.push_back({frame.epilogue});
    }
    for (const std::string& line : m_card->lines) {
        m_scene.aside.push_back({line});
    }
    m_scene.controls.clear();
    m_scene.sharedControls.clear();
    std::vector<HelpRow> brief;
    std::vector<std::string> words;
    for (const KeyBinding& choice : m_card->choices) {
        brief.push_back({nameOfKey(choice.keys[0]), std::string(choice.text)});
        words.emplace_back(choice.text);
        const bool keys = m_editor.mode() == InputMode::keys;
        m_scene.controls.push_back(
            {keys ? brief.back().name : words.back(), std::string(choice.meaning)});
    }
    m_scene.prompt = m_editor.mode() == InputMode::keys ? promptNaming(brief)
                                                        : "Type " + listed(words, "or") + ": ";
}

std::string_view TerminalConsole::showCard(const Card& card) {
    std::vector<Choice> choices;
    choices.reserve(card.choices.size());
    for (const KeyBinding& choice : card.choices) {
        choices.push_back({choice.text, choice.keys.substr(0, 1)});
    }
    const Question question{.prompt = "",
                            .choices = choices,
                            .accepted = "The game is over.",
                            .style = Question::Style::line,
                            .stage = Question::Stage::betweenGames};
    // The game's keys are put away, so that none that is still held down can dismiss the card.
    const LineEditor editor =
        std::exchange(m_editor, {m_editor.mode(), {Keyset::udlr, card.choices}});
    m_card = &card;
    Reply reply = ask(question, nullptr);
    while (reply.kind != Reply::Kind::answer && reply.kind != Reply::Kind::quit) {
        refuse(question, question.accepted);
        reply = ask(question, nullptr);
    }
    m_card = nullptr;
    m_editor = editor;
    return reply.kind == Reply::Kind::answer ? question.nameOf(reply.answer) : "";
}

/// Leaves the last board on the ordinary screen, and under it what there is to say.
void TerminalConsole::close(const Parting& parting) {
    const WindowSize window = pageSizeIn(m_screen->size());
    m_screen->release();
    std::vector<std::string> lines{m_notice};
    if (m_scene.frame) {
        Frame& frame = *m_scene.frame;
        const Layout layout = layOut(frame.bounds, window);
        frame.outlook = {};
        frame.legend = {};
        Scene last;
        last.frame = frame;
        last.dealt = m_scene.dealt;
        last.aside = {inSentences(frame.result), {frame.epilogue}};
        if (layout.fits) {
            std::cout << asLines(drawBody(last, layout, m_screen->look()));
        }
        if (!layout.fits || layout.panelWidth == 0) {
            lines.push_back(frame.result.text);
        }
    }
    lines.insert(lines.end(), parting.tips.begin(), parting.tips.end());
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
