#include "core/Console.hpp"

#include "core/View.hpp"
#include "core/text.hpp"

namespace wilds {
namespace {

constexpr Question anyLine{.prompt = "",
                           .choices = {},
                           .accepted = "",
                           .style = Question::Style::line,
                           .stage = Question::Stage::betweenGames,
                           .ifEmpty = Answer{},
                           .otherwise = Answer{}};

} // namespace

Reply Console::ask(const Question& question, const View* view) {
    if (view != nullptr && view->startling()) {
        m_reader.dropRun();
    }
    while (pose(question, view)) {
        const Reply reply = m_reader.read(question);
        if (reply.kind == Reply::Kind::refused) {
            refuse(question, question.accepted);
        } else if (reply.kind == Reply::Kind::tooLong) {
            refuse(question, concat("That line is over ", AnswerReader::longestLine, " bytes. ",
                                    question.accepted));
        } else {
            return reply;
        }
    }
    return {Reply::Kind::quit};
}

std::optional<Answer> Console::confirm(const Page& page, const View* /*view*/) {
    dropLine(); // what was typed ahead was not meant for this question
    showPage(page);
    return askBetweenGames({page.title + " (y or n)", yesOrNo, "Type y or n."});
}

NextStep Console::askWhatNext(const Ending& ending) {
    constexpr std::array<Choice, 3> choices{{yesOrNo[0], yesOrNo[1], {"undo", "undo"}}};
    const Question question{"Undo the last turn (y or n)? ", choices,
                            "The game is over. Type y to undo, or n to leave."};
    const bool undoes = ending.offersUndo && askBetweenGames(question).value_or(no) != no;
    return undoes ? NextStep::undo : NextStep::leave;
}

/// No command applies there.
std::optional<Answer> Console::askBetweenGames(Question question) {
    question.stage = Question::Stage::betweenGames;
    Reply reply = ask(question, nullptr);
    while (reply.kind != Reply::Kind::answer && reply.kind != Reply::Kind::quit) {
        refuse(question, question.accepted);
        reply = ask(question, nullptr);
    }
    return reply.kind == Reply::Kind::answer ? std::optional(reply.answer) : std::nullopt;
}

bool Console::readsQuit() {
    return m_reader.read(anyLine).kind == Reply::Kind::quit;
}

std::optional<std::string> Console::askForText(std::string_view prompt) {
    Question question = anyLine;
    question.prompt = prompt;
    if (ask(question, nullptr).kind == Reply::Kind::quit) {
        return std::nullopt;
    }
    return m_reader.lastLine();
}

void Console::refuse(const Question& question, std::string_view reason) {
    dropLine();
    showRefusal(question, reason);
}

} // namespace wilds
