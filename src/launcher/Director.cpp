#include "launcher/Director.hpp"

#include "core/Session.hpp"
#include "launcher/deals.hpp"
#include "launcher/games.hpp"
#include "launcher/help.hpp"

namespace wilds {

void Director::run() {
    const Session session(*this, m_options.seed ? *m_options.seed : freshSeed());
    m_options.game->play(m_options);
    m_console->close(m_parting);
}

void Director::begin(const Deal& deal) {
    m_parting.command = commandFor(deal);
    m_console->begin(deal);
}

Reply Director::ask(const Question& question, const View* view) {
    while (true) {
        const Reply reply = m_console->ask(question, view);
        if (reply.kind == Reply::Kind::help) {
            m_console->showPage(helpPage(m_options));
        } else if (reply.kind == Reply::Kind::answer || reply.kind == Reply::Kind::quit) {
            return reply;
        } else {
            m_console->refuse(question, question.accepted);
        }
    }
}

void Director::finish(const Outcome& outcome, const View& view) {
    m_console->finish(outcome, view);
}

} // namespace wilds
