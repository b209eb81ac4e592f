#include "core/PlainConsole.hpp"

#include "core/DescribingConsole.hpp"
#include "core/layout.hpp"

#include <ostream>
#include <thread>

namespace wilds {

void PlainConsole::print(std::string_view text) {
    m_out->write(text.data(), static_cast<std::streamsize>(text.size()));
}

void PlainConsole::farewell(std::string_view line) {
    dropLine();
    *m_out << line << '\n' << std::flush;
}

Reply PlainConsole::spectate(const Question& question, const View* view,
                             std::optional<Answer> upcoming) {
    if (question.stage == Question::Stage::betweenGames || !pose(question, view) || !upcoming) {
        return {Reply::Kind::quit};
    }
    std::this_thread::sleep_for(m_pace);
    return replyWith(*upcoming);
}

bool PlainConsole::pose(const Question& question, const View* /*view*/) {
    *m_out << question.prompt << (question.style == Question::Style::line ? "" : "\n");
    return static_cast<bool>(m_out->flush());
}

void PlainConsole::notify(std::string_view line) {
    m_out->flush();
    *m_err << std::string(line) + '\n' << std::flush;
}

void PlainConsole::showAdvice(const Question& question, const View& view, const Advice& advice) {
    *m_out << advice.headline(question) << '\n' << advice.reason << '\n';
    for (const std::string& line : advice.details) {
        *m_out << line << '\n';
    }
    if (!advice.marksInWords.empty()) {
        *m_out << depict(view, advice);
    }
}

std::string PlainConsole::depict(const View& view, const Advice& advice) const {
    // Piped output is fixed, and draws a route with + where the full screen has arrows.
    std::vector<Mark> marks = advice.marks;
    for (Mark& mark : marks) {
        const bool onRoute = mark.cell.role == Role::advice || mark.cell.role == Role::later;
        mark.cell.symbol = onRoute ? '+' : mark.cell.symbol;
    }
    const Frame frame = marked(view.frame(), marks);
    return sketch(frame, frame.bounds) + advice.marksMeaning + '\n';
}

void PlainConsole::showPage(const Page& page) {
    for (const std::string& line : wrapped(page.text, pageWidth)) {
        *m_out << line << '\n';
    }
}

void PlainConsole::close(const Parting& parting) {
    for (const std::string& tip : parting.tips) {
        notify(tip);
    }
    if (!parting.share.empty()) {
        *m_out << parting.share << '\n';
    }
    if (!parting.farewell.empty()) {
        farewell(parting.farewell);
    }
}

void PlainConsole::beep() {
    *m_out << "\a\n";
}

void DescribingConsole::begin(const Deal& deal) {
    if (const Setting* daily = deal.find("daily"); daily != nullptr && m_day != daily->value) {
        m_day = daily->value;
        notify("The daily game of " + m_day +
               (deal.find("practice") != nullptr ? ", as practice." : "."));
    }
}

void DescribingConsole::finish(const Outcome& /*outcome*/, const View& view) {
    describe(view);
}

bool DescribingConsole::pose(const Question& question, const View* view) {
    if (view != nullptr) {
        describe(*view);
    }
    return PlainConsole::pose(question, view);
}

void DescribingConsole::showAdvice(const Question& question, const View& view,
                                   const Advice& advice) {
    describe(view);
    PlainConsole::showAdvice(question, view, advice);
}

std::string DescribingConsole::depict(const View& /*view*/, const Advice& advice) const {
    return advice.marksInWords + '\n';
}

void DescribingConsole::close(const Parting& parting) {
    if (!parting.command.empty()) {
        PlainConsole::print("To deal this game again: " + parting.command + '\n');
    }
    PlainConsole::close(parting);
}

/// A question that is put again, or a second one in the turn, does not repeat the description.
void DescribingConsole::describe(const View& view) {
    const std::string text = view.description();
    const int turn = view.turn();
    if (text != m_lastSaid || turn != m_lastTurn) {
        PlainConsole::print(text);
    }
    m_lastSaid = text;
    m_lastTurn = turn;
}

} // namespace wilds
