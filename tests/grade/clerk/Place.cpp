#include "clerk/Place.hpp"

#include "clerk/clerk.hpp"

#include <cstdlib>

namespace clerk {

std::optional<Place> placeIn(const std::string& text) {
    for (const fs::directory_entry& entry : fs::directory_iterator(sourceFolder)) {
        const std::string file = entry.path().filename().string();
        for (const std::string& start : {sourceFolder + file + ':', ' ' + file + ':'}) {
            if (const std::size_t at = (' ' + text).find(start); at != std::string::npos) {
                return Place{file, std::atoi(text.c_str() + at + start.size() - 1)};
            }
        }
    }
    return std::nullopt;
}

std::set<Place> missingReturns() {
    std::set<Place> places;
    for (const std::string& line : linesOf(readText("compiler.log"))) {
        if (const std::optional<Place> place =
                contains(line, "[-Wreturn-type]") ? placeIn(line) : std::nullopt) {
            places.insert(*place);
        }
    }
    return places;
}

} // namespace clerk
