// What goes into a solution and what comes out of it.

#include "trial/trial.hpp"

#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <random>

namespace grading {
namespace {

class Keyboard final : public std::streambuf {
public:
    explicit Keyboard(std::function<std::string()> next) : m_next(std::move(next)) {}

private:
    int_type underflow() override {
        m_line = m_next() + '\n';
        setg(m_line.data(), m_line.data(), m_line.data() + m_line.size());
        return traits_type::to_int_type(m_line[0]);
    }

    std::function<std::string()> m_next;
    std::string m_line;
};

std::mt19937& luck() {
    static std::mt19937 numbers;
    return numbers;
}

std::string withoutEscapes(const std::string& text) {
    std::string plain;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text.compare(i, 2, "\x1B[") == 0) {
            i = std::min(text.find_first_not_of("0123456789;?", i + 2), text.size());
        } else if (text[i] != '\r') {
            plain += text[i];
        }
    }
    return plain;
}

} // namespace

void connectStreams() {
    // That leaves the file of errors to the sanitizers.
    std::cerr.rdbuf(std::cout.rdbuf());
    std::clog.rdbuf(std::cout.rdbuf());
    typeFrom(
        []() -> std::string { fail("It reads from cin, where nothing is asked of the user."); });
}

std::string printed() {
    static std::streamoff taken = 0;
    std::cout.flush();
    std::fflush(stdout);
    // It is opened afresh, since some libraries never read on from an end that they have once met.
    std::ifstream screen(std::getenv("GRADING_OUTPUT"), std::ios::binary);
    std::ostringstream rest;
    rest << screen.seekg(taken).rdbuf();
    const std::string text = rest.str();
    taken += static_cast<std::streamoff>(text.size());
    return withoutEscapes(text);
}

void typeFrom(std::function<std::string()> next) {
    std::cin.rdbuf(new Keyboard(std::move(next))); // the last one may be in use, so it stays
}

void seedLuck(unsigned seed) {
    luck().seed(seed);
}

} // namespace grading

/// The prelude puts this behind rand and random_device.
unsigned gradingDice() {
    return static_cast<unsigned>(grading::luck()());
}
