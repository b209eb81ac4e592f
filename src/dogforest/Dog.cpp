#include "dogforest/Dog.hpp"

#include "core/unicode.hpp"
#include "core/utilities.hpp"

using namespace wilds;
using namespace wilds::dogforest;

Dog::Dog() : name(defaultName) {}

// A name may hold control characters, which a terminal would obey. printable() escapes them.
Dog::Dog(std::string n) : name(printable(n)) {}

bool Dog::changeStrength(int amt) {
    strength = safeSum(strength, amt);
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
