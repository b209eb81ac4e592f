#include "launcher/Director.hpp"

#include "core/Session.hpp"
#include "launcher/consoles.hpp"
#include "launcher/deals.hpp"
#include "launcher/games.hpp"
#include "launcher/help.hpp"
#include "platform/Terminal.hpp"

namespace wilds {
namespace {

using Kind = Reply::Kind;
using Stage = Question::Stage;

constexpr Question undoQuestion{.prompt = "Undo the last turn (y or n)? ",
                                .choices = yesOrNo,
                                .accepted = "Type y to undo, or n to leave.",
                                .stage = Stage::betweenGames,
                                .ifEmpty = no,
                                .otherwise = no};

constexpr Question pauseQuestion{.prompt = "Press Enter for the menu. ",
                                 .choices = {},
                                 .accepted = "Press Enter.",
                                 .stage = Stage::betweenGames,
                                 .ifEmpty = no,
                                 .otherwise = no};

Destination destinationFor(const Options& options) {
    if (options.record) {
        return {Destination::Kind::file, platform::pathFrom(*options.record)};
    }
    const bool saving = options.save && platform::onTerminal();
    return {saving ? Destination::Kind::stateFolder : Destination::Kind::nowhere};
}

} // namespace

Director::Director(const Options& options, Console& console)
    : m_options(options), m_console(&console),
      m_recorder(destinationFor(options), [&console](const auto& line) { console.notify(line); }) {}

void Director::resume(SavedGame game, std::unique_ptr<platform::LockedFile> file) {
    m_recorder.adopt(game.file, std::move(file), game.recording);
    m_game = {game.recording.deal, std::move(game.history), game.recording.assisted, false, {}};
    m_midTurn = game.midTurn;
    m_continuing = true;
}

void Director::run() {
    do {
        if (m_continuing) {
            Summary summary;
            summary.deal = m_game.deal;
            m_options = optionsFor(summary, m_options);
        }
        m_given = 0;
        m_abandoning = false;
        Session session(*this, m_options.seedOrFresh());
        m_options.game->play(m_options);
        if (!m_resultSeen) {
            linger();
        }
    } while (m_abandoning);
    part();
}

/// The last complete turn is shown, so that there is a board to go on from.
bool Director::quiet() const {
    return m_abandoning || m_game.history.size() - m_given > (m_midTurn ? 1U : 0U);
}

void Director::print(std::string_view text) {
    if (!quiet()) {
        m_console->print(text);
    }
}

void Director::begin(const Deal& deal) {
    if (!std::exchange(m_continuing, false)) {
        m_game = {deal, {}, false, false, {}};
        m_given = 0;
        if (!m_options.daily.empty() && deal.seed == m_options.seed) {
            m_game.deal.settings.push_back({"daily", m_options.daily});
        }
        if (m_options.automatic && m_autopilot) {
            m_game.deal.settings.push_back({"bot", std::string(nameOf(m_options.bot))});
            m_game.assisted = true;
        }
        m_recorder.begin(m_game.deal);
    }
    m_console->begin(deal);
}

Reply Director::ask(const Question& question, const View* view) {
    if (m_abandoning) {
        return {Kind::quit};
    }
    if (m_given < m_game.history.size()) {
        constexpr std::size_t recalled = 200; // enough to fill a list of recent events
        if (m_game.history.size() - m_given < recalled) {
            m_console->recall(*view);
        }
        return replyWith(m_game.history[m_given++]);
    }
    m_midTurn = false;
    if (!std::exchange(m_resultSeen, true) && offersUndo()) {
        m_console->notify(m_options.keys ? "Press z to undo." : "Type undo to go back.");
    }
    for (bool hinted = false;;) {
        if (hinted || (m_options.coach && view != nullptr)) {
            hint(question, view);
        }
        const Reply reply = listen(question, view);
        hinted = reply.kind == Kind::hint;
        if (reply.kind == Kind::help) {
            m_console->showPage(helpPage(m_options));
        } else if (reply.kind == Kind::answer || reply.kind == Kind::quit) {
            if (reply.kind == Kind::answer && question.stage != Stage::betweenGames) {
                accept(question, *view, reply.answer);
            }
            return reply;
        } else if (reply.kind == Kind::undo && undo(question)) {
            return {Kind::quit};
        }
    }
}

Reply Director::listen(const Question& question, const View* view) {
    if (!m_autopilot) {
        return m_console->ask(question, view);
    }
    const bool inGame = question.stage != Stage::betweenGames;
    return m_console->spectate(question, view,
                               inGame ? m_autopilot(question, *view, m_given) : std::nullopt);
}

void Director::accept(const Question& question, const View& view, Answer answer) {
    if (m_recorder.active()) {
        m_recorder.answer(question.nameOf(answer), stateCheckOf(view));
    }
    m_game.overlong = m_game.history.size() == mostAnswers;
    if (!m_game.overlong) {
        m_game.history.add(question, answer);
        ++m_given;
    }
}

void Director::hint(const Question& question, const View* view) {
    if (view == nullptr) {
        m_console->refuse(question, "There is no hint for this question.");
        return;
    }
    if (!m_advisor) {
        m_advisor = m_options.game->makeAdvisor();
    }
    m_game.assisted = true;
    m_recorder.markAssisted();
    m_console->showAdvice(question, *view, m_advisor->advise(question, *view));
}

bool Director::undo(const Question& question) {
    const bool allowed = m_autopilot || question.stage != Stage::betweenGames || offersUndo();
    if (m_game.overlong) {
        m_console->refuse(question, "A game of over 1,000,000 answers cannot be undone.");
    } else if (!allowed || m_game.history.size() == 0) {
        m_console->refuse(question, "There is no turn to undo here.");
    } else {
        m_recorder.undo(m_game.history.dropTurn());
        m_game.outcome.reset();
        m_game.assisted = m_game.assisted || !m_autopilot;
        m_continuing = m_abandoning = true;
        if (!m_autopilot && !m_console->printing()) {
            m_console->notify("One turn is taken back.");
        }
    }
    return m_abandoning;
}

/// The plain presentation has no room for the offer.
bool Director::offersUndo() const {
    return m_game.outcome && !m_game.outcome->won && !m_autopilot && !m_console->printing() &&
           platform::onTerminal();
}

void Director::finish(const Outcome& outcome, const View& view) {
    m_recorder.finish(outcome);
    m_game.outcome = outcome;
    m_resultSeen = false;
    if (const Setting* daily = m_game.deal.find("daily")) {
        m_parting.share = "Wilds daily " + daily->value + ", " + settingOf(m_game.deal) + ": " +
                          resultOf(m_game.deal, outcome) + (m_game.assisted ? ", assisted" : "");
    }
    m_console->finish(outcome, view);
}

/// For a game that ends without a question of its own.
void Director::linger() {
    m_resultSeen = true;
    if (offersUndo()) {
        const Reply reply = ask(undoQuestion, nullptr);
        if (reply.kind == Kind::answer && reply.answer == yes) {
            undo(undoQuestion);
        }
    } else if (m_autopilot || (m_options.fromMenu && isFullScreen(m_options))) {
        ask(pauseQuestion, nullptr);
    }
}

void Director::part() {
    if (!m_game.deal.game.empty()) {
        m_parting.command = commandFor(m_game.deal);
    }
    if (m_game.deal.find("daily") != nullptr && !m_game.outcome) {
        m_parting.share.clear(); // the result was undone
    }
    if (const auto file = m_recorder.file(); file && platform::onTerminal()) {
        const bool shelved = m_options.operand == std::nullopt && m_options.record == std::nullopt;
        const std::string which = shelved ? "" : ' ' + nameOf(*file);
        if (!m_game.outcome) {
            m_parting.tips.push_back(
                "Your game is saved. To go on:\n" +
                (shelved ? m_game.deal.game + " --resume" : "wilds resume" + which));
        } else {
            m_parting.tips.push_back("To see where it was decided:\nwilds review" + which);
        }
    }
    m_console->close(m_parting);
}

} // namespace wilds
