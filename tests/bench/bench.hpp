#pragma once

#include <algorithm>
#include <chrono>
#include <iomanip>
#include <iostream>
#include <sstream>
#include <vector>

namespace wilds::bench {

template <typename Work>
double secondsFor(Work work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

inline double percentile(std::vector<double> values, std::size_t percent) {
    std::sort(values.begin(), values.end());
    return values.at((values.size() - 1) * percent / 100);
}

template <typename Work>
double medianSeconds(int runs, Work work) {
    std::vector<double> times(static_cast<std::size_t>(runs));
    std::generate(times.begin(), times.end(), [&] { return secondsFor(work); });
    return percentile(times, 50);
}

inline void report(std::string_view what, double value, std::string_view unit) {
    std::cout << "  " << std::left << std::setw(58) << what << std::right << std::fixed
              << std::setprecision(value < 100 ? 2 : 0) << std::setw(10) << value << ' ' << unit
              << std::endl;
}

/// A time, and its ratio to another from the same run.
inline void reportAgainst(std::string_view what, double seconds, std::string_view other,
                          double otherSeconds) {
    std::ostringstream unit;
    unit << std::fixed << std::setprecision(2) << "ms, " << seconds / otherSeconds << " times "
         << other << " (" << 1000 * otherSeconds << " ms)";
    report(what, 1000 * seconds, unit.str());
}

void plain();
void terminal();
void recordings();
void advice();
void puzzles();
void honesty();
void rules();

} // namespace wilds::bench
