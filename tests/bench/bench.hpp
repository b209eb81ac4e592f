#pragma once

#include <algorithm>
#include <chrono>
#include <iomanip>
#include <iostream>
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

void plain();
void terminal();
void recordings();
void advice();
void honesty();
void rules();

} // namespace wilds::bench
