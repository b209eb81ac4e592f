#include "play/watch.hpp"

#include "play/Coach.hpp"

namespace wilds {
namespace {

/// Passes a game on to a console at which nobody answers.
class Spectator : public Host {
public:
    explicit Spectator(Console& console) : m_console(&console) {}

    bool printing() const override { return m_console->printing(); }
    void print(std::string_view text) override { m_console->print(text); }
    void begin(const Deal& deal) override { m_console->begin(deal); }
    Reply ask(const Question& /*question*/, const View* /*view*/) override { return {}; }
    void finish(const Outcome& outcome, const View& view) override {
        m_console->finish(outcome, view);
    }
    void farewell(std::string_view line) override { lastLine = line; }

    std::string lastLine;

private:
    Console* m_console;
};

class RecordingSpectator final : public Spectator {
public:
    RecordingSpectator(Console& console, Match& match) : Spectator(console), m_match(&match) {}

    void begin(const Deal& deal) override {
        m_match->begin(deal);
        Spectator::begin(deal);
    }

    void finish(const Outcome& outcome, const View& view) override {
        m_match->finish(outcome);
        Spectator::finish(outcome, view);
    }

private:
    Match* m_match;
};

} // namespace

void watchBot(const Request& request, Console& console, const Deal& deal) {
    const std::unique_ptr<Bot> bot = makeBot(*request.game, request.chosenBot());
    bot->begin(luckFor(deal.seed));
    Match match(request, console);
    Coach coach(match, console);
    const auto script = [&](std::size_t, const Question& question, const View& view) {
        if (request.coach) {
            coach.hint(question, &view);
        }
        std::optional<Answer> answer;
        if (!exceedsTurnLimit(match.game().history.turns(), question)) {
            answer = bot->answer(question, view);
        }
        if (console.spectate(question, &view, answer).kind != Reply::Kind::answer) {
            return std::optional<Answer>();
        }
        match.accept(question, view, *answer);
        return answer;
    };
    RecordingSpectator spectator(console, match);
    playBack(*request.game, deal, script, &spectator);
    Parting parting = partingFor(match, request);
    parting.farewell = spectator.lastLine;
    console.close(parting);
}

void watchAgain(const PlayedGame& game, Console& console) {
    constexpr Question end{"", {}, "", Question::Style::word, Question::Stage::betweenGames};
    Spectator spectator(console);
    std::size_t shown = 0; // the answers before the position that is on the screen
    Reply reply{Reply::Kind::undo};
    const auto script = [&](std::size_t index, const Question& question, const View& view) {
        if (index < shown) {
            console.recall(view);
            return game.history.at(index);
        }
        reply = console.spectate(question, &view, game.history.at(index));
        shown += reply.kind == Reply::Kind::answer ? 1 : 0;
        return reply.kind == Reply::Kind::answer ? game.history.at(index) : std::nullopt;
    };
    while (reply.kind == Reply::Kind::undo) { // a step back
        shown -= shown > 0 ? 1 : 0;
        if (playBack(*game.entry, game.deal, script, &spectator)) {
            reply = console.spectate(end, nullptr, std::nullopt);
        }
    }
    console.close({{}, game.entry->commandFor(game.deal), "", spectator.lastLine});
}

} // namespace wilds
