#pragma once

#include <cstdio>
#include <cstdlib>
#include <string_view>

// Each tries one input on a parser, and aborts if something that must hold does not.
void fuzzAnswers(std::string_view input);
void fuzzKeys(std::string_view input);
void fuzzOptions(std::string_view input);
void fuzzRecordings(std::string_view input);
void fuzzSettings(std::string_view input);
void fuzzTries(std::string_view input);

inline void insist(bool holds, const char* what) {
    if (!holds) {
        std::fprintf(stderr, "broken: %s\n", what);
        std::abort();
    }
}
