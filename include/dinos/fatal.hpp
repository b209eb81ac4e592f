#pragma once

#include <cstdlib>
#include <iostream>

namespace wilds::dinos {

/// How the assignment's constructors give up: one line on cout, and exit status 1.
template <typename... Parts>
[[noreturn]] void fatal(const Parts&... parts) {
    (std::cout << ... << parts) << std::endl;
    std::exit(1);
}

} // namespace wilds::dinos
