// What the forest's assignment requires of Dog. Its numbers and its messages are the student's own.

#include "forest/Facts.hpp"
#include "forest/Style.hpp"
#include "forest/starting.hpp"
#include "trial/calls.hpp"

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <cstring>

namespace grading {
namespace {

Dog dogWith(int strength) {
    requireDogFields();
    answerWith(Answer::no);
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
    if (dog.get(Dog::Field::strength) <= 0) {
        fail("A new dog's strength is not above 0.");
    }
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

void cannotCall(const char* function, Absence why) {
    const std::string name = function;
    if (why == Absence::otherParameters) {
        needsLook(name + " takes other parameters than in the assignment, which is allowed.");
    }
    const char* list = std::getenv(("GRADING_ADDED_TO_" + name.substr(0, name.find(':'))).c_str());
    const std::string added = list != nullptr ? list : "";
    if (why == Absence::undeclared && !added.empty()) {
        needsLook("There is no " + name +
                  ", but it may be one of these under another name: " + added + '.');
    }
    fail(name + " is missing.");
}

SURVEY("Whether changeStrength takes 0 for alive") {
    learn(&Facts::livesAtZero, dogWith(10).changeStrength(-10) == Returned::yes);
}

SURVEY("Whether a call of won is noticed") {
    dogWith(20).won();
    learn(&Facts::noticesWon, timesCalled("won") > 0);
}

RULE("Dog's header: it has the fields name, strength, x and y") {
    requireDogFields();
}

RULE("Dog(name): it keeps the name") {
    requireDogFields();
    if (const std::string name = Dog::named("Biscuit").name(); name != "Biscuit") {
        fail("The name of Dog(\"Biscuit\") is " + (name.empty() ? "empty." : '"' + name + "\"."));
    }
}

RULE("Dog(name): it sets the strength and the coordinates") {
    requireDogFields();
    fillNewMemory();
    expectReady(Dog::named("Biscuit"));
}

RULE("Dog(): it gives the dog a name") {
    requireDogFields();
    if (Dog::unnamed().name().empty()) {
        fail("The name is empty.");
    }
}

RULE("Dog(): it sets the strength and the coordinates") {
    requireDogFields();
    fillNewMemory();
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
        if (alive == Returned::nothing) {
            fail("It returns nothing. It should return a bool.");
        }
        expect("changeStrength(" + std::to_string(amount) + ") with a strength of 10",
               alive == Returned::yes, amount > -10);
    }
}

RULE("changeStrength: it prints the dog") {
    const Dog dog = dogWith(30);
    const int calls = timesCalled("printDog");
    dog.changeStrength(7);
    const std::string text = printed();
    if (!contains(text, "37")) {
        if (timesCalled("printDog") == calls || contains(text, "30")) {
            fail("With a strength of 30, changeStrength(7) did not print 37. Call printDog after "
                 "the change.");
        }
        excuse("It calls printDog, but that does not print the right strength.");
    }
}

RULE("changeStrength: it calls die when the strength runs out") {
    dogWith(10).changeStrength(-9);
    if (timesCalled("die") > 0) {
        fail("It called die when the strength went from 10 to 1.");
    }
    for (const int amount : {-15, -10}) {
        const Dog dog = dogWith(10);
        const int calls = timesCalled("die");
        const bool livesOn = dog.changeStrength(amount) == Returned::yes;
        if (timesCalled("die") == calls && amount == -10 && livesOn) {
            excuse("changeStrength treats a dog with a strength of 0 as alive.");
        } else if (timesCalled("die") == calls) {
            fail("It did not call die when the strength went from 10 to " +
                 std::to_string(10 + amount) + '.');
        }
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
        fail(std::string("For a dog called Biscuit with a strength of 37, it printed") +
             (text.empty() ? " nothing." : ":\n" + text));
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
    if (restored <= 0) {
        fail("A strength of -3 was " + std::to_string(restored) + " after reset.");
    }
    dog.set(Dog::Field::strength, restored + 11);
    dog.reset();
    expect("the strength of a well fed dog after reset", dog.get(Dog::Field::strength), restored);
}

RULE("reset: it sets x and y to 0") {
    const Dog dog = dogWith(20);
    const auto place = [&] {
        return Square{dog.get(Dog::Field::x), dog.get(Dog::Field::y)}.name();
    };
    const std::string home = place(); // beside a border in the array, a new dog may be at (1,1)
    dog.set(Dog::Field::x, 7);
    dog.set(Dog::Field::y, 19);
    dog.reset();
    if (place() != home) {
        expect("x and y after reset", place(), Square{0, 0}.name());
    }
}

} // namespace grading
