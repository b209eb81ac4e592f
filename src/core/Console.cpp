#include "core/Console.hpp"

namespace wilds {

Reply Console::ask(const Question& question, const View* view) {
    if (view != nullptr && view->startling()) {
        m_reader.dropRun();
    }
    while (pose(question, view)) {
        const Reply reply = m_reader.read(question);
        if (reply.kind == Reply::Kind::refused) {
            refuse(question, question.accepted);
        } else if (reply.kind == Reply::Kind::tooLong) {
            refuse(question, "That line is over " + std::to_string(AnswerReader::longestLine) +
                                 " bytes. " + std::string(question.accepted));
        } else {
            return reply;
        }
    }
    return {Reply::Kind::quit};
}

void Console::refuse(const Question& question, std::string_view reason) {
    dropLine();
    if (question.style == Question::Style::line) {
        beep();
    }
    notify(reason);
}

} // namespace wilds
