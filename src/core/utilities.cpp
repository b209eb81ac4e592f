#include "core/utilities.hpp"

#include "platform/Terminal.hpp"
#include "platform/process.hpp"

#include <climits>

void clearScreen() {
    if (wilds::isTextWanted()) {
        wilds::showText(wilds::platform::understandsEscapes() ? "\x1B[2J\x1B[H" : "\n");
    }
}

int wilds::safeSum(int a, int b) {
    const long long sum = static_cast<long long>(a) + b;
    return static_cast<int>(std::clamp<long long>(sum, INT_MIN, INT_MAX));
}

bool wilds::isTextWanted() {
    return Session::current().host().printing();
}

bool wilds::isTextOnTerminal() {
    return isTextWanted() && platform::showsOnTerminal();
}

void wilds::showText(std::string_view text) {
    if (isTextWanted()) {
        Session::current().host().print(text);
    }
}
