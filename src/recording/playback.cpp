#include "recording/playback.hpp"

#include "core/Session.hpp"

namespace wilds {
namespace {

class Playback final : public Host {
public:
    Playback(Script script, Host& audience) : m_script(std::move(script)), m_audience(&audience) {}

    bool printing() const override { return m_audience->printing(); }
    void print(std::string_view text) override { m_audience->print(text); }
    void farewell(std::string_view line) override { m_audience->farewell(line); }

    void begin(const Deal& deal) override {
        m_begun = true;
        m_audience->begin(deal);
    }

    Reply ask(const Question& question, const View* view) override {
        if (!m_begun && question.ifEmpty) {
            return replyWith(*question.ifEmpty); // what the deal leaves open takes its default
        }
        if (m_script != nullptr && question.stage != Question::Stage::betweenGames) {
            if (const std::optional<Answer> answer = m_script(m_given++, question, *view)) {
                return replyWith(*answer);
            }
        }
        m_script = nullptr;
        return m_audience->ask(question, view);
    }

    void finish(const Outcome& result, const View& view) override {
        outcome = result;
        m_audience->finish(result, view);
    }

    std::optional<Outcome> outcome;

private:
    Script m_script; ///< null once it has ended
    Host* m_audience;
    std::size_t m_given = 0;
    bool m_begun = false;
};

} // namespace

std::optional<Answer> History::at(std::size_t index) const {
    return index < size() ? std::optional(m_entries[index].answer) : std::nullopt;
}

std::size_t History::answersBefore(int turn) const {
    for (std::size_t index = 0; index < size(); ++index) {
        if (m_entries[index].stage == Question::Stage::opensTurn && --turn <= 0) {
            return index;
        }
    }
    return size();
}

void History::add(const Question& question, Answer answer) {
    m_entries.push_back({answer, question.stage});
    m_turns += question.stage == Question::Stage::opensTurn ? 1 : 0;
}

std::size_t History::dropTurn() {
    const std::size_t before = size();
    while (!m_entries.empty()) {
        const Question::Stage stage = m_entries.back().stage;
        m_entries.pop_back();
        if (stage == Question::Stage::opensTurn) {
            --m_turns;
            break;
        }
    }
    return before - size();
}

std::optional<Outcome> playBack(const GameEntry& game, const Deal& deal, const Script& script,
                                Host* audience) {
    EndWatcher nobody([](const Outcome&, const View&) {});
    Playback playback(script, audience != nullptr ? *audience : nobody);
    Session session(playback, deal.seed);
    game.play(deal);
    return playback.outcome;
}

void lookAt(const PlayedGame& game, std::size_t answers,
            const std::function<void(const Question&, const View&)>& look, Host* audience) {
    const auto script = [&](std::size_t index, const Question& question, const View& view) {
        if (index < answers) {
            return game.history.at(index);
        }
        look(question, view);
        return std::optional<Answer>();
    };
    playBack(*game.entry, game.deal, script, audience);
}

Frame frameAt(const PlayedGame& game, std::size_t answers) {
    Frame frame;
    const auto keep = [&](const auto& /*occasion*/, const View& view) { frame = view.frame(); };
    EndWatcher watcher(keep);
    lookAt(game, answers, keep, &watcher);
    return frame;
}

} // namespace wilds
