#include "core/PlainConsole.hpp"

#include "core/Advisor.hpp"
#include "core/layout.hpp"

#include <ostream>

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
    const bool quits = m_pause && m_pause() && readsQuit();
    return quits ? Reply{Reply::Kind::quit} : replyWith(*upcoming);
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
    *m_out << "Hint: " << question.nameOf(advice.answer) << '\n'
           << advice.threats << advice.reason << '\n';
    for (const std::string& line : advice.details) {
        *m_out << line << '\n';
    }
    if (!advice.marksInWords.empty()) {
        // A screen reader gets no board.
        const Frame frame = marked(view.frame(), advice.marks);
        *m_out << (printing() ? sketch(frame, frame.bounds) : advice.marksInWords + '\n');
    }
}

void PlainConsole::showPage(const Page& page) {
    *m_out << asPage(page.text);
}

void PlainConsole::close(const Parting& parting) {
    for (const std::string& line : {parting.trouble, parting.tip}) {
        if (!line.empty()) {
            notify(line);
        }
    }
    if (!parting.share.empty()) {
        *m_out << parting.share << '\n';
    }
    if (!parting.farewell.empty()) {
        farewell(parting.farewell);
    }
}

void PlainConsole::showRefusal(const Question& question, std::string_view reason) {
    if (question.style == Question::Style::line) {
        *m_out << "\a\n";
    }
    notify(reason);
}

} // namespace wilds
