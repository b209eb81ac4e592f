#include "dinos/globals.hpp"

#include "dinos/rules.hpp"

int decodeDirection(char dir) {
    const auto way = wilds::directionOf(dir);
    return way ? wilds::dinos::codeOf(*way) : -1;
}
