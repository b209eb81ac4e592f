#include "play/Puzzle.hpp"

#include "core/lists.hpp"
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

Riddle riddleAt(const PlayedGame& game, std::size_t answers) {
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
    // The best answer is explained against the one that was given, if one was.
    const std::optional<Answer> given = game.history.at(answers);
    riddle.explanation = (given ? verdicts[indexOf(*given)] : mostTempting(verdicts)).better;
    riddle.marks = advice.marks;
    riddle.attempts = mapped(verdicts, [&](const Verdict& verdict) {
        return attemptFor(verdict, riddle.explanation, *game.entry);
    });
    riddle.attempts[indexOf(advice.answer)] = {true, "Yes! " + riddle.explanation};
    return riddle;
}

void Puzzle::noteTry(bool right) {
    if (m_response.empty() && onFirstTry) {
        onFirstTry(right);
    }
}

void Puzzle::attempt(Answer answer) {
    const Riddle::Attempt& attempt = m_riddle.attempts[indexOf(answer)];
    noteTry(attempt.solves);
    m_solved = attempt.solves;
    m_response = attempt.response;
    m_refutation = attempt.refutation;
}

void Puzzle::reveal() {
    noteTry(false);
    if (!m_solved) {
        m_response = "The answer: " + m_riddle.explanation;
    }
    m_refutation.reset();
    m_solved = true;
}

void Puzzle::press(const Key& key) {
    const Question& question = *m_riddle.question;
    if (key.kind == Key::Kind::tab) {
        reveal();
    } else if (m_refutation) {
        if (key.kind == Key::Kind::enter) {
            m_refutation.reset();
            m_response = "Find a better move.";
        }
    } else if (m_editor.press(key, question) == LineEditor::Result::entered) {
        const std::string text = m_editor.take();
        if (const auto answer = text.empty() ? question.ifEmpty : question.match(text)) {
            attempt(*answer);
        }
    }
}

void Puzzle::addTo(Scene& scene) const {
    if (!m_response.empty()) {
        if (!scene.aside.empty()) {
            scene.aside.emplace_back();
        }
        scene.aside.push_back({m_response, Role::strong});
    }
    if (m_solved) {
        scene.marks = m_riddle.marks;
        return;
    }
    if (m_refutation) {
        scene.frame->cells = m_refutation->frame.cells;
        scene.prompts = {"Enter tries again, and Tab shows the answer. ", "Enter tries again. "};
        return;
    }
    scene.prompts = promptsNaming(m_editor.keymap().answersTo(*m_riddle.question));
    scene.typed = m_editor.echo();
    const char* first = onFirstTry ? "Your first try counts, and Tab gives it up."
                                   : "Make a move, or Tab shows it.";
    scene.message = m_response.empty() ? first : "Try again, or Tab shows it.";
}

} // namespace wilds
