#include "play/watch.hpp"

#include "play/Director.hpp"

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
        Spectator::begin(m_match->game().deal);
    }

    void finish(const Outcome& outcome, const View& view) override {
        m_match->finish(outcome);
        Spectator::finish(outcome, view);
    }

private:
    Match* m_match;
};

void watchOneGame(const Request& request, const Deal& deal, Match& match, Console& console,
                  Spectator& spectator) {
    const std::unique_ptr<Bot> bot = makeBot(*request.game, request.chosenBot());
    bot->begin(luckFor(deal.seed));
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
    playBack(*request.game, deal, script, &spectator);
}

} // namespace

Parting watchBot(const Request& request, Display& display) {
    Console& console = display.console();
    Match match(request, console);
    RecordingSpectator spectator(console, match);
    for (Deal deal = request.deal();;) {
        watchOneGame(request, deal, match, console, spectator);
        const bool showsCard = match.game().outcome && display.isFullScreen();
        const Sequel sequel = showsCard ? showCard(display, match) : Sequel();
        if (sequel.kind == Sequel::Kind::branch) {
            Request own = request;
            own.watch = false;
            return Director(own, display).branch(match.game(), sequel.answers);
        }
        if (sequel.kind == Sequel::Kind::leave) {
            return partingFor(match, request, display.look(), spectator.lastLine);
        }
        deal = dealAfter(match.game(), sequel);
    }
}

Parting watchAgain(const PlayedGame& game, Console& console) {
    Spectator spectator(console);
    const auto script = [&](std::size_t index, const Question& question, const View& view) {
        const std::optional<Answer> answer = game.history.at(index);
        const bool goesOn = console.spectate(question, &view, answer).kind == Reply::Kind::answer;
        return goesOn ? answer : std::nullopt;
    };
    playBack(*game.entry, game.deal, script, &spectator);
    return {{}, game.entry->commandFor(game.deal), "", spectator.lastLine};
}

} // namespace wilds
