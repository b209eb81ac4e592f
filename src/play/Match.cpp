#include "play/Match.hpp"

#include "platform/Terminal.hpp"

namespace wilds {
namespace {

Destination destinationFor(const Request& request) {
    if (request.record) {
        return {Destination::Kind::file, platform::pathFrom(*request.record)};
    }
    // A bot's game is saved on request, or if it gives a daily game away.
    const bool wanted =
        !(request.watch || request.json) || !request.daily.empty() || request.wants("save");
    const bool saving = request.save && wanted && platform::onTerminal();
    return {saving ? Destination::Kind::stateFolder : Destination::Kind::nowhere};
}

} // namespace

Match::Match(const Request& request, Console& console)
    : m_request(&request), m_date(request.daily),
      m_recorder(destinationFor(request), [this, &console](const std::string& line) {
          m_trouble = line;
          console.warn(line);
      }) {}

void Match::follow(const PlayedGame& game) {
    const Setting* daily = game.deal.find("daily");
    m_date = daily != nullptr ? daily->value : "";
    m_knownSeed = game.deal.seed;
}

void Match::lower(const Credit& credit) {
    m_game.credit.merge(credit);
    m_recorder.mark(m_game.credit);
}

void Match::compareAttempts() {
    lower(creditAmongAttempts(m_request->program->games, m_game.deal, m_recorder.file()));
}

void Match::begin(const Deal& deal) {
    m_game = {m_request->game, deal};
    m_overlong = false;
    std::erase_if(m_game.deal.settings, [&](const Setting& setting) {
        return findOption(m_game.entry->options, setting.name) == nullptr;
    });
    const bool isDaily = deal.seed == dailySeed(m_date);
    if (isDaily) {
        m_game.deal.settings.push_back({"daily", m_date});
    }
    if (std::exchange(m_knownSeed, deal.seed) == deal.seed ||
        (isDaily && creditAmongAttempts(m_request->program->games, m_game.deal, {}).practice)) {
        m_game.deal.settings.push_back({"practice"});
    }
    if (m_request->watch) {
        m_game.deal.settings.push_back({"bot", nameOf(m_request->chosenBot())});
    }
    if (m_request->json) {
        m_game.deal.settings.push_back({"bot", std::string(customBot)});
    }
    for (Setting& setting : m_game.deal.settings) {
        setting.isLabel = m_game.entry->effectOf(setting) == Option::Effect::label;
    }
    m_game.credit = creditOf(*m_game.entry, m_game.deal);
    m_recorder.begin(m_game.deal, m_game.credit);
}

void Match::adopt(SavedGame game, Writer writer) {
    follow(game);
    m_recorder.adopt(game.file, std::move(writer), game.recording);
    m_game = {game.entry, game.deal, std::move(game.history), game.credit};
    compareAttempts();
}

void Match::accept(const Question& question, const View& view, Answer answer) {
    if (m_request->json) {
        lower({.bot = std::string(customBot)});
    }
    if (m_recorder.active()) {
        m_recorder.answer(question.nameOf(answer), stateCheckOf(view));
    }
    m_overlong = m_game.history.size() == mostAnswers;
    if (!m_overlong) {
        m_game.history.add(question, answer);
    }
}

void Match::markAssisted() {
    lower({.assisted = true});
}

/// Practice does not take the place of the attempt that counts.
bool Match::isToShare() const {
    const bool hasFirst = m_finishedDaily && m_finishedDaily->deal.find("practice") == nullptr;
    return m_game.deal.find("daily") != nullptr &&
           !(hasFirst && m_game.deal.find("practice") != nullptr);
}

void Match::finish(const Outcome& outcome) {
    compareAttempts();
    m_recorder.finish(outcome);
    m_game.outcome = outcome;
    if (isToShare()) {
        m_finishedDaily = m_game;
    }
}

std::string Match::undoObstacle() const {
    if (m_overlong) {
        return "This game is too long to undo: " + answerLimitText() + '.';
    }
    return m_game.history.size() == 0 ? "There is no turn to undo here." : "";
}

void Match::undo() {
    m_recorder.undo(m_game.history.dropTurn());
    lower({.assisted = true});
    m_game.outcome.reset();
    if (isToShare()) {
        m_finishedDaily.reset();
    }
}

} // namespace wilds
