#pragma once

#include <cstdlib>
#include <iostream>

namespace wilds::dinos {

/// Prints one line to cout and ends the program with status 1. The assignment asks for this when a
/// constructor gets bad arguments.
template <typename... Parts>
[[noreturn]] void fatal(const Parts&... parts) {
    (std::cout << ... << parts) << std::endl;
    std::exit(1);
}

} // namespace wilds::dinos
