#pragma once

// This comes before each of a solution's files. It makes the solution's luck the same every time,
// so that a mark can be repeated, and keeps it from running commands such as "pause". It also skips
// the solution's sleeps: one that pauses for effect would take minutes to try.

#include "trial/calls.hpp"

#include <cstdlib>
#include <ctime>
#include <iostream>

#ifdef GRADING_UNISTD
#include <unistd.h>
#endif

// This runs before the constructors of the solution's global variables.
static const bool gradingIsGuarded = (grading::guardEveryEnding(), true);

template <typename... Arguments>
int gradingSleep(const Arguments&... /*time*/) {
    return 0;
}

#ifdef GRADING_THREAD
#include <thread>

namespace std {
namespace this_thread { // NOLINT(modernize-concat-nested-namespaces): a solution may be C++14
using ::gradingSleep;
} // namespace this_thread
} // namespace std
#define sleep_for gradingSleep
#define sleep_until gradingSleep
#endif

unsigned gradingDice();

#ifdef GRADING_RANDOM_DEVICE // only where it is used, since <random> is slow to compile
#include <random>

struct GradingRandomDevice {
    using result_type = unsigned;
    // In brackets, these names are not taken for the macros of <windows.h>.
    static constexpr unsigned(min)() { return 0; }
    static constexpr unsigned(max)() { return 0xFFFFFFFF; }
    unsigned operator()() const { return gradingDice(); }
};

namespace std {
using ::GradingRandomDevice;
}
#define random_device GradingRandomDevice
#endif

inline int gradingRand() {
    return static_cast<int>(gradingDice() / 2);
}
inline void gradingSrand(unsigned /*seed*/) {}
inline int gradingSystem(const char* /*command*/) {
    return 0;
}

namespace std {
using ::gradingRand;
using ::gradingSrand;
using ::gradingSystem;
} // namespace std

#undef RAND_MAX
#define RAND_MAX 0x7FFFFFFF
#define rand(...) gradingRand(__VA_ARGS__)
#define srand(...) gradingSrand(__VA_ARGS__)
#define system(...) gradingSystem(__VA_ARGS__)
#define sleep(...) gradingSleep(__VA_ARGS__)
#define usleep(...) gradingSleep(__VA_ARGS__)
#define nanosleep(...) gradingSleep(__VA_ARGS__)
#define sync_with_stdio(...) sync_with_stdio(true) // false would take cin away from the trial

// <windows.h> is not included here, or its macros would reach code that the solution has before it.
// So its declaration of Sleep is renamed too. There int() is a parameter that no call can match.
#ifdef GRADING_WINDOWS
#define Sleep(time) gradingSleep(time, int())
#endif
