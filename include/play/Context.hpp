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
    virtual void show(const Page& page) { m_streams.out << page.text; }
    /// A line that is no part of that.
    virtual void remark(const std::string& line) { m_streams.err << line + '\n'; }
    /// A line that was shown, and must outlast the full screen so that it can be copied.
    virtual void printOnLeaving(const std::string& /*line*/) {}
    /// The end of play at that console.
    virtual void close(Console& console, const Parting& parting) { console.close(parting); }

private:
    Streams m_streams;
};

/// All that a command works with.
struct Context {
    const Request& request;
    const Display& display;
    Output& output;

    Games games() const { return request.program->games; }
};

} // namespace wilds
