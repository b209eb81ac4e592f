#pragma once

#include "core/Console.hpp"

#include <functional>

namespace wilds {

struct Streams {
    std::istream& in;
    std::ostream& out;
    std::ostream& err;
};

/// The assignments' own presentation, on standard streams.
class PlainConsole : public Console {
public:
    PlainConsole(Streams streams, Commands commands)
        : Console(streams.in, commands), m_out(&streams.out), m_err(&streams.err) {}

    bool printing() const override { return true; }
    void print(std::string_view text) override;
    void farewell(std::string_view line) override;

    /// A watched game calls this at each question. It waits a while, and says whether a line was
    /// typed.
    void setPause(std::function<bool()> pause) { m_pause = std::move(pause); }

    Reply spectate(const Question& question, const View* view,
                   std::optional<Answer> upcoming) override;
    bool pose(const Question& question, const View* view) override;
    void notify(std::string_view line) override;
    void showAdvice(const Question& question, const View& view, const Advice& advice) override;
    void showPage(const Page& page) override;
    void close(const Parting& parting) override;

private:
    void showRefusal(const Question& question, std::string_view reason) override;

    std::ostream* m_out;
    std::ostream* m_err;
    std::function<bool()> m_pause;
};

} // namespace wilds
