#pragma once

#include "core/Json.hpp"
#include "core/PlainConsole.hpp"
#include "core/simulate.hpp"

namespace wilds {

/// For a program in any language: one JSON object a line out, and one answer a line in.
/// docs/bots.md describes the objects.
class JsonConsole final : public Console {
public:
    /// After this many lines in a row that make no move, `ask` throws std::runtime_error.
    static constexpr int mostIdleLines = 1000;

    explicit JsonConsole(Streams streams)
        : Console(streams.in, Commands::understood), m_out(&streams.out) {}

    void begin(const Deal& deal) override;
    Reply ask(const Question& question, const View* view) override;
    void finish(const Outcome& outcome, const View& view) override;

    /// Only for a game that has stalled, with nothing upcoming.
    Reply spectate(const Question& question, const View* view,
                   std::optional<Answer> upcoming) override;
    bool pose(const Question& question, const View* view) override;
    void notify(std::string_view line) override;
    void showAdvice(const Question& question, const View& view, const Advice& advice) override;
    void showPage(const Page& page) override { notify(page.text); }
    void close(const Parting& parting) override;

    /// How the last game ended. Nothing if the bot quit in the middle of it.
    const std::optional<BotResult>& result() const { return m_result; }

    void showTally(const Tally& tally, Seed first);

private:
    void showRefusal(const Question& question, std::string_view reason) override;

    Json object(std::string_view type) const;
    void write(const Json& object);
    void end(const BotResult& result, const View& view);

    std::ostream* m_out;
    Seed m_seed = 0;
    int m_turn = 0;
    int m_idleLines = 0; ///< in that turn
    std::optional<BotResult> m_result;
};

/// As strings, because JSON readers round large numbers.
std::vector<std::string> seedTexts(const std::vector<Seed>& seeds);

std::vector<std::string> endsOf(Interval interval);

/// Adds a tally's figures to an object.
void addTally(Json& json, const Tally& tally);

} // namespace wilds
