#pragma once

#include "core/PlainConsole.hpp"

namespace wilds {

/// For screen readers: sentences in place of a board, and no cursor movement.
class DescribingConsole final : public PlainConsole {
public:
    explicit DescribingConsole(Streams streams) : PlainConsole(streams, Commands::understood) {}

    bool printing() const override { return false; }
    void print(std::string_view /*text*/) override {}
    void begin(const Deal& deal) override;
    void finish(const Outcome& outcome, const View& view) override;

    bool pose(const Question& question, const View* view) override;
    void showAdvice(const Question& question, const View& view, const Advice& advice) override;
    void close(const Parting& parting) override;

private:
    void describe(const View& view);

    std::optional<Day> m_day; ///< of the daily game that was announced
    std::string m_lastSaid;
    int m_lastTurn = 0;
};

} // namespace wilds
