#include "dogforest/Sight.hpp"

namespace wilds::dogforest {

News News::ofEntering(Square square, int change) {
    switch (square) {
    case Square::food:
        return {Kind::meal, change};
    case Square::trap:
        return {Kind::trap, change};
    case Square::exit:
        return {Kind::exit, change};
    case Square::horizontalWall:
    case Square::verticalWall:
        return {Kind::knocked, change};
    case Square::open:
        break;
    }
    return {Kind::none, change};
}

std::string News::sentence(std::string_view name) const {
    const std::string dog(name);
    const std::string loses = " and loses " + std::to_string(-change) + " strength.";
    switch (kind) {
    case Kind::meal:
        return dog + " finds food and gains " + std::to_string(change) + " strength.";
    case Kind::trap:
        return dog + " springs a trap" + loses;
    case Kind::exit:
        return dog + " reaches the exit!";
    case Kind::edge:
        return dog + " is at the edge of the forest and stays.";
    case Kind::tooWeak:
        return dog + " is too weak to knock down the wall.";
    case Kind::knocked:
        return dog + " knocks down the wall" + loses;
    case Kind::hesitated:
        return dog + " leaves the wall standing" + loses;
    case Kind::none:
        break;
    }
    return "";
}

} // namespace wilds::dogforest
