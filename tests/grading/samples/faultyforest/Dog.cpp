#include "Dog.hpp"

#include <cstdlib>
#include <iostream>
#include <iterator>
#include <set>
#include <sstream>
#include <utility>

using namespace std;

bool planted(const char* fault) {
    static const set<string, less<>> chosen = [] {
        istringstream words(getenv("FAULT") != nullptr ? getenv("FAULT") : "");
        return set<string, less<>>(istream_iterator<string>(words), {});
    }();
    return chosen.count(fault) > 0;
}

Dog::Dog(string n) : name(planted("lost-name") ? "dog" : std::move(n)), strength(50), x(0), y(0) {}

Dog::Dog() : name("pup"), strength(50), x(0) {
    if (!planted("unset-y")) {
        y = 0;
    }
}

bool Dog::changeStrength(int amt) {
    strength += amt;
    printDog();
    const bool alive = strength > (planted("alive-at-zero") ? -1 : 0);
    if (!alive && !planted("no-die")) {
        die();
    }
    return alive;
}

void Dog::die() {
    cout << name << " lies down for good." << endl;
}

void Dog::printDog() {
    if (!planted("mute-dog")) {
        cout << name << ", strength " << strength << endl;
    }
}

void Dog::won() {
    cout << "Home at last!" << endl;
}

void Dog::reset() {
    strength = planted("weak-reset") ? strength : 50;
    x = 0;
    y = 0;
}
