#include "play/JsonConsole.hpp"

#include "core/Advisor.hpp"
#include "core/lists.hpp"
#include "core/text.hpp"

#include <ostream>

namespace wilds {

std::vector<std::string> seedTexts(const std::vector<Seed>& seeds) {
    return mapped(seeds, [](Seed seed) { return std::to_string(seed); });
}

std::vector<std::string> endsOf(Interval interval) {
    return {Json::decimal(interval.low), Json::decimal(interval.high)};
}

void addTally(Json& json, const Tally& tally) {
    json.number("games", tally.games)
        .number("wins", tally.wins)
        .fraction("rate", tally.winRate())
        .list("interval", endsOf(tally.interval()))
        .number("turn_limit", botTurnLimit)
        .number("unfinished", tally.unfinished)
        .number("turns", tally.turns)
        .fraction("mean_left_in_wins", tally.meanLeftInWins())
        .texts("lost_seeds", seedTexts(tally.lostSeeds))
        .texts("stalled_seeds", seedTexts(tally.stalledSeeds));
}

Json JsonConsole::object(std::string_view type) const {
    return Json().text("type", type).text("seed", std::to_string(m_seed));
}

void JsonConsole::write(const Json& object) {
    *m_out << object.str() << '\n';
}

void JsonConsole::begin(const Deal& deal) {
    m_seed = deal.seed;
    m_result.reset();
    m_idleLines = 0;
}

Reply JsonConsole::ask(const Question& question, const View* view) {
    // Every line must get a reply, or a bot would wait for ever. So an empty one is not skipped.
    const auto blank = static_cast<Answer>(question.choices.size());
    Question byLine = question;
    byLine.style = Question::Style::line;
    byLine.accepted = "Answer with one of the choices, alone on a line.";
    byLine.ifEmpty = question.ifEmpty.value_or(blank);
    while (true) {
        const Reply reply = Console::ask(byLine, view);
        if (reply.kind != Reply::Kind::answer || reply.answer != blank) {
            return reply;
        }
        refuse(byLine, byLine.accepted);
    }
}

void JsonConsole::finish(const Outcome& outcome, const View& view) {
    end({m_seed, outcome.turns, outcome}, view);
}

void JsonConsole::end(const BotResult& result, const View& view) {
    m_result = result;
    Json json = object("result").flag("won", result.won()).number("turns", result.turns);
    view.addFacts(json);
    write(json.flag("stalled", !result.outcome));
}

Reply JsonConsole::spectate(const Question& /*question*/, const View* view,
                            std::optional<Answer> /*upcoming*/) {
    end({m_seed, view->turn()}, *view);
    return {Reply::Kind::quit};
}

bool JsonConsole::pose(const Question& question, const View* view) {
    if (m_turn != view->turn()) {
        m_turn = view->turn();
        m_idleLines = 0;
    }
    if (++m_idleLines > mostIdleLines) {
        throw std::runtime_error(concat(
            mostIdleLines, " lines in a row were refused or made no move. ", question.accepted));
    }
    Json json = object("ask").number("turn", view->turn());
    view->addFacts(json);
    write(json.texts("choices", namesOf(question.choices)));
    return static_cast<bool>(m_out->flush());
}

void JsonConsole::notify(std::string_view line) {
    write(object("notice").text("message", line));
}

void JsonConsole::showRefusal(const Question& /*question*/, std::string_view reason) {
    write(object("error").text("message", reason));
}

void JsonConsole::showAdvice(const Question& question, const View& /*view*/, const Advice& advice) {
    write(object("hint")
              .text("answer", question.nameOf(advice.answer))
              .text("reason", advice.threats + advice.reason)
              .fraction("chance", advice.chance.value));
}

void JsonConsole::close(const Parting& /*parting*/) {
    m_out->flush();
}

void JsonConsole::showTally(const Tally& tally, Seed first) {
    m_seed = first;
    Json json = object("tally");
    addTally(json, tally);
    write(json);
}

} // namespace wilds
