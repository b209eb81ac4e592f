#include "dinos/globals.hpp"

#include "dinos/rules.hpp"

int decodeDirection(char dir) {
    const std::optional<wilds::Direction> way = wilds::directionOf(dir);
    return way ? wilds::dinos::codeOf(*way) : -1;
}
