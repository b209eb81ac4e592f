#include "Dog.hpp"
#include "support/catch.hpp"
#include "support/helpers.hpp"

#include <climits>

using namespace wilds::test;

TEST_CASE("A dog reports its strength, dies at 0 and can be reset") {
    Desk desk;
    Dog().printDog();
    CHECK(desk.take() == "fluffy has strength 50.\n");
    Dog dog("Rex");
    CHECK(dog.changeStrength(-49));
    CHECK(desk.take() == "Rex has strength 1.\n");
    dog.die();
    const std::string sad = desk.take();
    CHECK_FALSE(dog.changeStrength(-1));
    CHECK(desk.take() == "Rex has strength 0.\n" + sad);
    dog.reset();
    dog.printDog();
    CHECK(desk.take() == "Rex has strength 50.\n");
    CHECK(dog.changeStrength(INT_MAX));
}

TEST_CASE("A dog's name cannot command the terminal") {
    Desk desk;
    Dog("\x1B[2J").won();
    CHECK(desk.take().starts_with("\\x1b[2J "));
}
