#pragma once

#include <cstdio>
#include <cstdlib>
#include <string_view>

/// Each fuzz target defines this.
void tryInput(std::string_view input);

inline void insist(bool holds, const char* what) {
    if (!holds) {
        std::fprintf(stderr, "broken: %s\n", what);
        std::abort();
    }
}
