#include "core/utilities.hpp"

#include "core/Session.hpp"
#include "platform/process.hpp"

int randInt(int min, int max) {
    return wilds::Session::current().dice().roll(min, max);
}

void clearScreen() {
    wilds::Host& host = wilds::Session::current().host();
    if (host.printing()) {
        host.print(wilds::platform::understandsEscapes() ? "\x1B[2J\x1B[H" : "\n");
    }
}
