#pragma once

#include "core/Console.hpp"
#include "launcher/Options.hpp"

namespace wilds {

/// Stands between a game and its console, and carries out the launcher's commands.
class Director final : public Host {
public:
    Director(const Options& options, Console& console) : m_options(options), m_console(&console) {}

    /// Plays until the player has had enough, and closes the console.
    void run();

    bool printing() const override { return m_console->printing(); }
    void print(std::string_view text) override { m_console->print(text); }
    void begin(const Deal& deal) override;
    Reply ask(const Question& question, const View* view) override;
    void finish(const Outcome& outcome, const View& view) override;
    void farewell(std::string_view line) override { m_parting.farewell = line; }

private:
    Options m_options;
    Console* m_console;
    Parting m_parting;
};

} // namespace wilds
