// What the forest's assignment requires of Dog. Its numbers and its messages are the student's own.

#include "forest/Forest.hpp"
#include "trial/calls.hpp"

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <cstring>

namespace grading {
namespace {

Dog dogWith(int strength) {
    requireDogFields();
    answerWith(noWords);
    const Dog dog = Dog::any();
    dog.setName("Biscuit");
    dog.set(Dog::Field::strength, strength);
    printed();
    return dog;
}

bool isUnset(int value) {
    int unset = 0;
    std::memset(&unset, unsetByte, sizeof unset);
    return value == unset;
}

void expectReady(const Dog& dog) {
    for (const auto& [field, name] : {std::pair(Dog::Field::strength, "strength"),
                                      {Dog::Field::x, "x"},
                                      {Dog::Field::y, "y"}}) {
        if (isUnset(dog.get(field))) {
            fail(std::string("The constructor never sets ") + name + '.');
        }
    }
    expect("whether a new dog's strength is above 0", dog.get(Dog::Field::strength) > 0, true);
}

/// Without its numbers and its spaces.
std::string wordsOf(std::string text) {
    const auto isFiller = [](unsigned char c) {
        return std::isdigit(c) != 0 || std::isspace(c) != 0 || c == '-';
    };
    text.erase(std::remove_if(text.begin(), text.end(), isFiller), text.end());
    return text;
}

/// It also runs if the function ends the program, which other rules hold against it.
void expectMessage() {
    if (wordsOf(printed()).empty()) {
        fail("It printed no message.");
    }
    pass();
}

} // namespace

void cannotCall(const char* function, bool changed) {
    if (changed) {
        needsLook(std::string(function) +
                  " takes other parameters than in the assignment, which is allowed.");
    }
    fail(std::string(function) + " is missing.");
}

SURVEY("Whether printDog prints") {
    dogWith(37).printDog();
    remember("printDog", contains(printed(), "37") ? 1 : 0);
}

SURVEY("Whether die prints") {
    dogWith(0).die();
    remember("die", wordsOf(printed()).empty() ? 0 : 1);
}

RULE("Dog's header: it has the fields name, strength, x and y") {
    requireDogFields();
}

RULE("Dog(name): it keeps the name") {
    requireDogFields();
    expect("the name of Dog(\"Biscuit\")", Dog::named("Biscuit").name(), std::string("Biscuit"));
}

RULE("Dog(name): it sets the strength and the coordinates") {
    requireDogFields();
    expectReady(Dog::named("Biscuit"));
}

RULE("Dog(): it gives the dog a name") {
    requireDogFields();
    expect("whether the name is empty", Dog::unnamed().name().empty(), false);
}

RULE("Dog(): it sets the strength and the coordinates") {
    requireDogFields();
    expectReady(Dog::unnamed());
}

RULE("changeStrength: it adds the amount") {
    for (const int amount : {7, -9}) {
        const Dog dog = dogWith(30);
        dog.changeStrength(amount);
        expect("a strength of 30 after changeStrength(" + std::to_string(amount) + ')',
               dog.get(Dog::Field::strength), 30 + amount);
    }
}

RULE("changeStrength: it returns whether the strength is still above 0") {
    for (const int amount : {5, -9, -10, -15}) {
        const Returned alive = dogWith(10).changeStrength(amount);
        expect("whether changeStrength returns a value", alive != Returned::nothing, true);
        expect("changeStrength(" + std::to_string(amount) + ") with a strength of 10",
               alive == Returned::yes, amount > -10);
    }
}

// A printDog or a die that says nothing has lost its own points, and loses no more here.
RULE("changeStrength: it prints the dog") {
    const Dog dog = dogWith(30);
    dog.changeStrength(7);
    if (!contains(printed(), "37") &&
        (recall("printDog", 0) != 0 || dog.get(Dog::Field::strength) == 30)) {
        fail("After 30 + 7 the new strength was not printed. Call printDog after the change.");
    }
}

RULE("changeStrength: it calls die when the strength runs out") {
    dogWith(10).changeStrength(-5);
    const std::string living = wordsOf(printed());
    const Dog dog = dogWith(10);
    dog.changeStrength(-15);
    if (wordsOf(printed()) == living &&
        (recall("die", 0) != 0 || dog.get(Dog::Field::strength) == 10)) {
        fail("It printed the same for a dog that died as for one that lived.");
    }
}

RULE("die: it prints a message") {
    const Dog dog = dogWith(0);
    std::atexit(expectMessage);
    dog.die();
    expectMessage();
}

RULE("printDog: it prints the name and the strength") {
    dogWith(37).printDog();
    const std::string text = printed();
    if (!contains(text, "Biscuit") || !contains(text, "37")) {
        fail("For a dog called Biscuit with a strength of 37, it printed:\n" + text.substr(0, 300));
    }
}

RULE("won: it prints a message") {
    const Dog dog = dogWith(20);
    std::atexit(expectMessage);
    dog.won();
    expectMessage();
}

RULE("reset: it gives the dog its strength back") {
    const Dog dog = dogWith(-3);
    dog.reset();
    const int restored = dog.get(Dog::Field::strength);
    expect("whether a strength of -3 is above 0 after reset", restored > 0, true);
    dog.set(Dog::Field::strength, restored + 11);
    dog.reset();
    expect("the strength of a well fed dog after reset", dog.get(Dog::Field::strength), restored);
}

RULE("reset: it sets x and y to 0") {
    const Dog dog = dogWith(20);
    dog.set(Dog::Field::x, 7);
    dog.set(Dog::Field::y, 19);
    dog.reset();
    expect("x and y after reset", square(dog.get(Dog::Field::x), dog.get(Dog::Field::y)),
           square(0, 0));
}

} // namespace grading
