#include "play/ExerciseAttempt.hpp"

#include "core/lists.hpp"
#include "core/text.hpp"
#include "play/Analysis.hpp"

#include <tuple>
#include <utility>

namespace wilds {
namespace {

/// Of the answers that are mistakes, the safest.
Verdict mostTempting(const std::vector<Verdict>& verdicts) {
    return leastBy(verdicts, [](const Verdict& one) {
        return std::tuple(!one.isMistake(), one.risk, one.regret);
    });
}

/// To an answer that is not the advisor's own.
Response responseTo(const Verdict& verdict, const Response& answer, const GameEntry& game) {
    if (verdict.isGood() && !verdict.idle) {
        return answer.after("Yes! " + verdict.text + " That is as good as the advisor's move: ");
    }
    const bool close = !verdict.isMistake() && !verdict.idle;
    return {Response::Kind::wrong,
            (close ? "Close, but there is better. " : "Not that. ") + accountOf(verdict, game)};
}

} // namespace

Exercise exerciseAt(const PlayedGame& game, std::size_t answers, const Remark& better) {
    const std::unique_ptr<Advisor> advisor = game.entry->makeAdvisor();
    Exercise exercise;
    Advice advice;
    std::vector<Verdict> verdicts;
    lookAt(game, answers, [&](const Question& question, const View& view) {
        exercise = {{view.frame(), view.description()}, &question};
        advice = advisor->advise(question, view);
        for (std::size_t choice = 0; choice < question.choices.size(); ++choice) {
            verdicts.push_back(advisor->judge(question, view, answerFor(choice)));
        }
    });
    const Response answer{.kind = Response::Kind::right,
                          .text = better.text.empty() ? mostTempting(verdicts).better : better.text,
                          .marks = better.marks.empty() ? advice.marks : better.marks};
    std::vector<Response> responses = mapped(
        verdicts, [&](const Verdict& verdict) { return responseTo(verdict, answer, *game.entry); });
    responses[indexOf(advice.answer)] = answer.after("Yes! ");
    exercise.respond = [responses](Exercise::Moves moves) {
        return responses[indexOf(moves.back())];
    };
    exercise.reveal = [answer](Exercise::Moves) { return answer.after("The answer: "); };
    return exercise;
}

std::string ExerciseAttempt::invitation() const {
    if (m_exercise.form == Exercise::Form::hunt) {
        return isTyped() ? "Type hunt."
                         : concat("Press ", m_editor.keymap().keysFor("hunt").front(), " to hunt.");
    }
    if (m_firstTry.counts) {
        return concat("Your first ", isRoute() ? "arrival" : "try", " counts, and ",
                      isTyped() ? "hint" : "Tab", " gives it up.");
    }
    if (isRoute()) {
        return isTyped() ? "Walk home, or type hint to see how." : "Walk home, or Tab shows how.";
    }
    return isTyped() ? "Make a move, or type hint to see it." : "Make a move, or Tab shows it.";
}

const Snapshot& ExerciseAttempt::position() const {
    return m_response.sequel && !isRefuted() ? *m_response.sequel : m_exercise.position;
}

void ExerciseAttempt::noteTry(bool right) {
    if (!std::exchange(m_tried, true) && m_firstTry.hear) {
        m_firstTry.hear(right);
    }
}

bool ExerciseAttempt::takeOne(const Reply& reply) {
    using Kind = Reply::Kind;
    if (reply.kind == Kind::hint ||
        (reply.kind == Kind::hunt && m_exercise.form == Exercise::Form::hunt)) {
        noteTry(false);
        m_response = m_exercise.reveal(m_moves.empty() ? m_lastWrong : m_moves);
        return true;
    }
    if (reply.kind == Kind::undo && isRoute()) {
        m_moves.resize(std::max<std::size_t>(m_moves.size(), 1) - 1);
        m_response = m_exercise.respond(m_moves);
        return true;
    }
    if (reply.kind != Kind::answer) {
        return false;
    }
    if (m_response.kind == Response::Kind::wrong) {
        m_moves.clear();
    }
    m_moves.push_back(reply.answer);
    m_response = m_exercise.respond(m_moves);
    if (m_response.kind == Response::Kind::refused) {
        m_moves.pop_back();
    } else if (m_response.kind != Response::Kind::underway) {
        noteTry(isSolved());
        m_lastWrong = m_moves;
    }
    return true;
}

std::optional<Reply::Kind> ExerciseAttempt::take(const std::vector<Reply>& line) {
    if (line.back().kind == Reply::Kind::refused) {
        return Reply::Kind::refused; // a slip of the finger makes none of its moves
    }
    for (const Reply& reply : line) {
        if (!takeOne(reply)) {
            return reply.kind;
        }
        if (m_response.kind != Response::Kind::underway) {
            break; // the rest of the line was not meant for this
        }
    }
    return std::nullopt;
}

std::vector<Reply> ExerciseAttempt::repliesTo(const Key& key) {
    if (m_editor.text().empty() && key.kind == Key::Kind::tab) {
        return {{Reply::Kind::hint}};
    }
    if (m_editor.text().empty() && key.kind == Key::Kind::backspace && !isTyped()) {
        return {{Reply::Kind::undo}};
    }
    return m_editor.repliesTo(key, *m_exercise.question);
}

std::optional<Reply::Kind> ExerciseAttempt::press(const Key& key) {
    m_refused = false;
    if (key.kind == Key::Kind::enter && m_editor.text().empty() && isRefuted()) {
        m_moves.clear();
        m_response = {.text = isRoute() ? "Find a better route." : "Find a better move."};
        return std::nullopt;
    }
    const std::vector<Reply> line = repliesTo(key);
    if (line.empty()) {
        return std::nullopt;
    }
    // No move is made on the answer or on a refutation.
    const bool isHeard = !isSolved() && !(isRefuted() && line[0].kind == Reply::Kind::answer);
    const std::optional<Reply::Kind> command = isHeard ? take(line) : line[0].kind;
    m_refused = command == Reply::Kind::refused;
    return command;
}

void ExerciseAttempt::addTo(Scene& scene) const {
    if (!m_response.text.empty()) {
        if (!scene.aside.empty()) {
            scene.aside.emplace_back();
        }
        scene.aside.push_back({m_response.text, Role::strong});
    }
    scene.typed = m_editor.echo();
    if (m_response.sequel) {
        const Frame& sequel = m_response.sequel->frame;
        scene.frame->cells = sequel.cells;
        scene.frame->figures = sequel.figures;
        std::copy(sequel.status.begin(), sequel.status.end(), scene.frame->status.begin());
    }
    if (isSolved()) {
        scene.marks = m_response.marks;
        return;
    }
    if (isRefuted()) {
        scene.message = "You cannot move until you press Enter.";
        scene.prompts = {"Enter tries again, and Tab shows the answer. ", "Enter tries again. "};
        return;
    }
    const Question& question = *m_exercise.question;
    std::vector<HelpRow> keys = m_editor.keymap().answersTo(question);
    if (isRoute()) {
        keys.push_back({"z", "back"});
    }
    scene.prompts = isTyped()
                        ? std::vector<std::string>{concat(trimmed(question.prompt), ' '), "> "}
                        : promptsNaming(keys);
    const bool isFresh = !m_tried || m_exercise.form == Exercise::Form::hunt;
    scene.message = isFresh ? invitation() : "Try again, or Tab shows it.";
    if (m_refused) {
        scene.message = question.accepted;
    }
}

} // namespace wilds
