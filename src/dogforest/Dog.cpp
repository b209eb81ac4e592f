#include "dogforest/Dog.hpp"

#include "core/Session.hpp"
#include "core/unicode.hpp"

#include <limits>

using namespace wilds;
using namespace wilds::dogforest;

Dog::Dog() : name(defaultName) {}

// NOLINTNEXTLINE(performance-unnecessary-value-param): the assignment fixes the signature
Dog::Dog(std::string n) : name(printable(n)) {}

bool Dog::changeStrength(int amt) {
    using Limits = std::numeric_limits<int>;
    const long long sum = static_cast<long long>(strength) + amt;
    strength = static_cast<int>(std::clamp<long long>(sum, Limits::min(), Limits::max()));
    printDog();
    if (strength <= 0) {
        die();
        return false;
    }
    return true;
}

void Dog::die() {
    say("lies down under the dark trees and does not get up.");
}

void Dog::won() {
    say("bounds out of the forest into the sunshine!");
}

void Dog::printDog() {
    say("has strength " + std::to_string(strength) + '.');
}

void Dog::reset() {
    strength = startingStrength;
    x = 0;
    y = 0;
}

void Dog::say(std::string_view predicate) const {
    Host& host = Session::current().host();
    if (host.printing()) {
        host.print(name + ' ' + std::string(predicate) + '\n');
    }
}
