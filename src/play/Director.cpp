#include "play/Director.hpp"

#include "core/Referee.hpp"
#include "play/results.hpp"

#include <utility>

namespace wilds {

void Director::handTo(std::optional<BotKind> bot) {
    m_bot = bot ? makeBot(m_match.entry, *bot) : nullptr;
    m_match.setBot(bot ? nameOf(*bot) : "");
}

Director::Stop Director::start(const Deal& deal) {
    Session session(*this, deal.seed);
    m_match.entry.play(deal);
    return std::exchange(m_stop, Stop::quit);
}

Director::Stop Director::startAgain(const Deal& deal) {
    m_match.expectAgain(deal);
    playBack(m_match.entry, deal, nullptr, this);
    return std::exchange(m_stop, Stop::quit);
}

/// Whoever played that game, the person at the console plays this one.
Director::Stop Director::branch(const PlayedGame& game, std::size_t answers) {
    handTo(std::nullopt);
    m_match.expectAgain(game.deal);
    m_entrance = Entrance::branch;
    const auto script = [&](std::size_t index, const Question& question, const View& view) {
        const bool follows = index < answers && m_stop != Stop::refused;
        if (follows) {
            m_match.accept(question, view, game.history.at(index).value());
        }
        return follows ? game.history.at(index) : std::nullopt;
    };
    playBack(m_match.entry, game.deal, script, this);
    return std::exchange(m_stop, Stop::quit);
}

/// The last complete turn is shown, so that there is a board to go on from.
Director::Stop Director::goOn(bool midTurn) {
    constexpr std::size_t recalled = 200; // enough to fill a list of recent events
    const History& history = m_match.game().history;
    const Deal deal = m_match.game().deal; // a copy, since a later round replaces it
    m_entrance = Entrance::sameMatch;
    m_unseenAnswers = history.size() - (midTurn ? 1 : 0);
    const auto script = [&](std::size_t index, const Question&, const View& view) {
        if (m_unseenAnswers > 0) {
            --m_unseenAnswers;
            if (m_unseenAnswers < recalled) {
                m_match.console.recall(view);
            }
        }
        return history.at(index);
    };
    playBack(m_match.entry, deal, script, this);
    return std::exchange(m_stop, Stop::quit);
}

bool Director::printing() const {
    return m_stop != Stop::undo && m_stop != Stop::refused && m_unseenAnswers == 0 &&
           m_match.console.printing();
}

void Director::print(std::string_view text) {
    if (printing()) {
        m_match.console.print(text);
    }
}

bool Director::isAdmitted(bool isBranch) {
    m_admission = admit(m_match, isBranch);
    m_stop = m_admission.granted ? Stop::quit : Stop::refused;
    return m_admission.granted;
}

void Director::begin(const Deal& deal) {
    const Entrance entrance = std::exchange(m_entrance, Entrance::fresh);
    if (entrance != Entrance::sameMatch) {
        m_match.begin(deal);
        if (!isAdmitted(entrance == Entrance::branch)) {
            return;
        }
        m_match.announce(entrance == Entrance::branch);
    }
    if (m_bot) {
        m_bot->begin(luckFor(deal.seed));
    }
    m_assistant.begin();
    m_match.console.begin(m_match.game().deal);
}

Reply Director::ask(const Question& question, const View* view) {
    const bool byBot = m_bot || m_match.context.request.json;
    // After a result the game asks whether to play again. The full screen has its card for that.
    if (m_stop == Stop::refused ||
        (m_stop == Stop::ended && (m_match.context.display.isFullScreen() || byBot))) {
        return {Reply::Kind::quit};
    }
    if (std::exchange(m_stop, Stop::quit) == Stop::ended && m_match.offersUndo()) {
        m_match.console.notify("Type undo to go back.");
    }
    const int turns = view != nullptr ? view->turn() : 0;
    if (const auto ruling = byBot ? Referee::rulingOn(question, turns) : std::nullopt) {
        return view != nullptr ? m_match.console.spectate(question, view, std::nullopt) : *ruling;
    }
    const Reply reply = m_bot ? m_assistant.watch(question, *view, m_bot->answer(question, *view))
                              : m_assistant.listen(question, view);
    if (reply.kind == Reply::Kind::undo) {
        m_stop = Stop::undo;
    } else if (reply.kind == Reply::Kind::answer &&
               question.stage != Question::Stage::betweenGames) {
        // Another terminal may have begun the same deal while this one waited for its first move.
        if (m_match.game().history.size() == 0 && m_match.game().credit.counts()) {
            m_match.compareAttempts();
            if (!isAdmitted(false)) {
                return {Reply::Kind::quit};
            }
        }
        m_match.accept(question, *view, reply.answer);
    }
    return reply;
}

void Director::finish(const Outcome& outcome, const View& view) {
    if (m_stop == Stop::refused) {
        return; // it was won as it was dealt
    }
    m_stop = Stop::ended;
    m_match.finish(outcome);
    m_assistant.endHunt(view);
    m_match.console.showCredit(m_match.game().credit);
    m_match.console.finish(outcome, view);
    const Display& display = m_match.context.display;
    if (display.presentation == Presentation::described && m_match.context.request.hasPerson()) {
        for (const Line& line : remarksOn(m_match.analysis(), m_match.context.request).lines) {
            m_match.console.notify(line.text); // what the card says on the full screen
        }
    }
}

} // namespace wilds
