#pragma once

#include "play/Display.hpp"

#include <ostream>

namespace wilds {

/// Where a command's words go. This one is the shell's, and the home screen has its own.
class Output {
public:
    explicit Output(Streams streams) : m_streams(streams) {}
    virtual ~Output() = default;

    /// What the command was asked for.
    virtual void show(const Page& page) {
        for (std::string text = page.text; !text.empty(); text = page.more()) {
            m_streams.out << text << std::flush;
        }
    }
    /// A line that is no part of that.
    virtual void remark(const std::string& line) { m_streams.err << line + '\n'; }
    /// On a terminal, this takes the place of the last such line. An empty one wipes it.
    void showProgress(const std::string& line) {
        if (platform::complainsOnTerminal() && line.size() + m_progressLength > 0) {
            m_streams.err << '\r' + std::string(m_progressLength + 2, ' ') + '\r' +
                                 line; // with any ^C
            m_progressLength = line.size();
        }
    }
    /// A line that was shown, and must outlast the full screen so that it can be copied.
    virtual void printOnLeaving(const std::string& /*line*/) {}
    /// The end of play at that console.
    virtual void close(Console& console, const Parting& parting) { console.close(parting); }

private:
    Streams m_streams;
    std::size_t m_progressLength = 0;
};

/// All that a command works with.
struct Context {
    const Request& request;
    const Display& display;
    Output& output;

    Games games() const { return request.program->games; }
};

} // namespace wilds
