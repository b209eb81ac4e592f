#include "dinos/Narrator.hpp"

#include "core/Session.hpp"
#include "dinos/Player.hpp"
#include "dinos/Valley.hpp"
#include "dinos/questions.hpp"

namespace wilds::dinos {

Narrator::Narrator(const Valley& valley) : m_valley(&valley) {
    const Setup setup{valley.rows(), valley.cols(), valley.dinosaurCount()};
    Session::current().host().begin({"dinos", parametersFor(setup), Session::current().seed()});
}

std::optional<Action> Narrator::askForAction() {
    const ValleyView now = view();
    const std::optional<Answer> answer = Session::current().ask(moveQuestion, &now);
    if (!answer) {
        return std::nullopt;
    }
    m_deed = {actions[indexOf(*answer)]};
    m_deed.before = now.field();
    if (isShot(m_deed.action)) {
        m_deed.target = m_deed.before->target(wayOf(m_deed.action));
    }
    return m_deed.action;
}

void Narrator::announceResult() {
    const Player& player = *m_valley->player();
    const Outcome outcome{!player.isDead(), player.age(), m_valley->dinosaurCount()};
    if (const auto* from = std::any_cast<Position>(&Session::current().note);
        from != nullptr && !outcome.won) {
        m_deed.attackedFrom = *from;
    }
    Session::current().host().finish(outcome, view());
}

ValleyView Narrator::view() {
    m_deed.hit = m_deed.before && m_valley->dinosaurCount() < m_deed.before->dinosaurs;
    return {*m_valley, m_deed};
}

void reportAttackFrom(Position from) {
    Session::current().note = from;
}

} // namespace wilds::dinos
