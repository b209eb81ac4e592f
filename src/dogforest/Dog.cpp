#include "dogforest/Dog.hpp"

#include "core/unicode.hpp"
#include "core/utilities.hpp"

#include <limits>

using namespace wilds;
using namespace wilds::dogforest;

Dog::Dog() : name(defaultName) {}

// printable() defuses any character in the name that a terminal would obey instead of showing.
// NOLINTNEXTLINE(performance-unnecessary-value-param): the assignment fixes the signature
Dog::Dog(std::string n) : name(printable(n)) {}

bool Dog::changeStrength(int amt) {
    // The sum might not fit an int, so it is worked out in a wider type and then cut down.
    const long long least = std::numeric_limits<int>::min();
    const long long most = std::numeric_limits<int>::max();
    const long long sum = static_cast<long long>(strength) + amt;
    strength = static_cast<int>(std::clamp(sum, least, most));

    printDog();
    if (strength <= 0) {
        die();
        return false;
    }
    return true;
}

void Dog::die() {
    showText(name + " lies down under the dark trees and does not get up.\n");
}

void Dog::won() {
    showText(name + " bounds out of the forest into the sunshine!\n");
}

void Dog::printDog() {
    showText(name + " has strength " + std::to_string(strength) + ".\n");
}

void Dog::reset() {
    strength = startingStrength;
    x = 0;
    y = 0;
}
