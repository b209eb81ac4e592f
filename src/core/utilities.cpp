#include "core/utilities.hpp"

#include "platform/Terminal.hpp"
#include "platform/process.hpp"

void clearScreen() {
    if (wilds::isTextWanted()) {
        wilds::showText(wilds::platform::understandsEscapes() ? "\x1B[2J\x1B[H" : "\n");
    }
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
