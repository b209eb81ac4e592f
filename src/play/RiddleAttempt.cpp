#include "play/RiddleAttempt.hpp"

#include "core/lists.hpp"
#include "core/text.hpp"
#include "play/Analysis.hpp"

#include <tuple>

namespace wilds {
namespace {

/// Of the answers that are mistakes, the safest.
Verdict mostTempting(const std::vector<Verdict>& verdicts) {
    return leastBy(verdicts, [](const Verdict& one) {
        return std::tuple(!one.isMistake(), one.risk, one.regret);
    });
}

/// To an answer that is not the advisor's own.
Riddle::Attempt attemptFor(const Verdict& verdict, const std::string& explanation,
                           const GameEntry& game) {
    if (verdict.isGood() && !verdict.idle) {
        return {true,
                "Yes! " + verdict.text + " That is as good as the advisor's move: " + explanation};
    }
    const bool close = !verdict.isMistake() && !verdict.idle;
    return {false,
            (close ? "Close, but there is better. " : "Not that. ") + accountOf(verdict, game)};
}

} // namespace

Riddle riddleAt(const PlayedGame& game, std::size_t answers, const Remark& better) {
    const std::unique_ptr<Advisor> advisor = game.entry->makeAdvisor();
    Riddle riddle;
    Advice advice;
    std::vector<Verdict> verdicts;
    lookAt(game, answers, [&](const Question& question, const View& view) {
        riddle = {{view.frame(), view.description()}, &question};
        advice = advisor->advise(question, view);
        for (std::size_t choice = 0; choice < question.choices.size(); ++choice) {
            verdicts.push_back(advisor->judge(question, view, answerFor(choice)));
        }
    });
    riddle.explanation = better.text.empty() ? mostTempting(verdicts).better : better.text;
    riddle.marks = better.marks.empty() ? advice.marks : better.marks;
    riddle.attempts = mapped(verdicts, [&](const Verdict& verdict) {
        return attemptFor(verdict, riddle.explanation, *game.entry);
    });
    riddle.attempts[indexOf(advice.answer)] = {true, "Yes! " + riddle.explanation};
    return riddle;
}

std::string RiddleAttempt::invitation() const {
    if (m_riddle.hunted) {
        return isTyped() ? "Type hunt."
                         : concat("Press ", m_editor.keymap().keysFor("hunt").front(), " to hunt.");
    }
    if (m_firstTry.counts) {
        return concat("Your first try counts, and ", isTyped() ? "hint" : "Tab", " gives it up.");
    }
    return isTyped() ? "Make a move, or type hint to see it." : "Make a move, or Tab shows it.";
}

void RiddleAttempt::respond(bool right, const std::string& response) {
    if (m_response.empty() && m_firstTry.hear) {
        m_firstTry.hear(right);
    }
    m_response = response;
}

bool RiddleAttempt::take(const Reply& reply) {
    if (reply.kind == Reply::Kind::answer) {
        const Riddle::Attempt& attempt = m_riddle.attempts[indexOf(reply.answer)];
        respond(attempt.solves, attempt.response);
        m_sequel = attempt.refutation;
        m_solved = attempt.solves;
        return true;
    }
    if (reply.kind == Reply::Kind::hint || (reply.kind == Reply::Kind::hunt && m_riddle.hunted)) {
        respond(false, (m_riddle.hunted ? "" : "The answer: ") + m_riddle.explanation);
        m_sequel = m_riddle.hunted;
        m_solved = true;
        return true;
    }
    return false;
}

std::optional<Reply::Kind> RiddleAttempt::press(const Key& key) {
    const bool isBare = m_editor.text().empty();
    m_refused = false;
    if (key.kind == Key::Kind::enter && isBare && m_sequel && !m_solved) {
        m_sequel.reset();
        m_response = "Find a better move.";
        return std::nullopt;
    }
    const std::optional<Reply> reply = key.kind == Key::Kind::tab && isBare
                                           ? Reply{Reply::Kind::hint}
                                           : m_editor.replyTo(key, *m_riddle.question);
    if (!reply) {
        return std::nullopt;
    }
    // No move is made on the answer or on a refutation.
    const bool isHeard = !m_solved && !(m_sequel && reply->kind == Reply::Kind::answer);
    if (isHeard && take(*reply)) {
        return std::nullopt;
    }
    m_refused = reply->kind == Reply::Kind::refused;
    return reply->kind;
}

void RiddleAttempt::addTo(Scene& scene) const {
    if (!m_response.empty()) {
        if (!scene.aside.empty()) {
            scene.aside.emplace_back();
        }
        scene.aside.push_back({m_response, Role::strong});
    }
    scene.typed = m_editor.echo();
    if (m_sequel) {
        scene.frame->cells = m_sequel->frame.cells;
        if (m_riddle.hunted) {
            scene.frame->status = m_sequel->frame.status;
        }
    }
    if (m_solved) {
        scene.marks = m_riddle.marks;
        return;
    }
    if (m_sequel) {
        scene.prompts = {"Enter tries again, and Tab shows the answer. ", "Enter tries again. "};
        return;
    }
    const Question& question = *m_riddle.question;
    scene.prompts = isTyped()
                        ? std::vector<std::string>{concat(trimmed(question.prompt), ' '), "> "}
                        : promptsNaming(m_editor.keymap().answersTo(question));
    scene.message =
        m_response.empty() || m_riddle.hunted ? invitation() : "Try again, or Tab shows it.";
    if (m_refused) {
        scene.message = question.accepted;
    }
}

} // namespace wilds
