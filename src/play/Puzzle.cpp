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

} // namespace

Puzzle::Puzzle(const PlayedGame& game, std::size_t answers, Keyset keyset)
    : m_entry(game.entry), m_editor(InputMode::keys, {keyset, game.entry->keys}) {
    const std::unique_ptr<Advisor> advisor = m_entry->makeAdvisor();
    lookAt(game, answers, [&](const Question& question, const View& view) {
        m_question = &question;
        m_advice = advisor->advise(question, view);
        for (std::size_t choice = 0; choice < question.choices.size(); ++choice) {
            m_verdicts.push_back(advisor->judge(question, view, answerFor(choice)));
        }
    });
    // The best answer is explained against the one that was given, if one was.
    const std::optional<Answer> given = game.history.at(answers);
    m_explanation = (given ? m_verdicts[indexOf(*given)] : mostTempting(m_verdicts)).better;
}

void Puzzle::attempt(Answer answer) {
    const Verdict& verdict = m_verdicts[indexOf(answer)];
    m_solved = answer == m_advice.answer || (verdict.isGood() && !verdict.idle);
    if (answer == m_advice.answer) {
        m_response = "Yes! " + m_explanation;
    } else if (m_solved) {
        m_response =
            "Yes! " + verdict.text + " That is as good as the advisor's move: " + m_explanation;
    } else {
        const bool close = !verdict.isMistake() && !verdict.idle;
        m_response =
            (close ? "Close, but there is better. " : "Not that. ") + accountOf(verdict, *m_entry);
    }
}

void Puzzle::reveal() {
    if (!m_solved) {
        m_response = "The answer: " + m_explanation;
    }
    m_solved = true;
}

void Puzzle::press(const Key& key) {
    if (key.kind == Key::Kind::tab) {
        reveal();
    } else if (m_editor.press(key, *m_question) == LineEditor::Result::entered) {
        const std::string text = m_editor.take();
        if (const auto answer = text.empty() ? m_question->ifEmpty : m_question->match(text)) {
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
        scene.marks = m_advice.marks;
        return;
    }
    scene.prompts = promptsNaming(m_editor.keymap().answersTo(*m_question));
    scene.typed = m_editor.echo();
    scene.message =
        m_response.empty() ? "Make a move, or Tab shows it." : "Try again, or Tab shows it.";
}

} // namespace wilds
