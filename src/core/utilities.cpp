#include "core/utilities.hpp"

#include "platform/process.hpp"

void clearScreen() {
    wilds::Host& host = wilds::Session::current().host();
    if (host.printing()) {
        host.print(wilds::platform::understandsEscapes() ? "\x1B[2J\x1B[H" : "\n");
    }
}
