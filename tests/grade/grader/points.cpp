#include "grader/points.hpp"

#include "grader/text.hpp"

#include <cctype>
#include <optional>
#include <sstream>
#include <stdexcept>

namespace grader {

Points parsePoints(const std::string& table) {
    Points points{{Assignment::valley, {}}, {Assignment::forest, {}}};
    std::optional<Assignment> section;
    int number = 0;
    for (const std::string& line : linesOf(table)) {
        const std::string place = "The table of points, line " + std::to_string(++number);
        const std::string text = trimmed(line);
        if (text.empty() || text[0] == '#') {
            continue;
        }
        std::istringstream words(text);
        Entry entry{"", 0};
        if (lowered(text) == "[valley]" || lowered(text) == "[forest]") {
            section = lowered(text) == "[valley]" ? Assignment::valley : Assignment::forest;
        } else if (!section || !(words >> entry.points) || entry.points < 0 ||
                   std::isspace(words.peek()) == 0) {
            throw std::runtime_error(
                place + ": expected [valley], [forest], or a number of points and a rule");
        } else {
            std::getline(words >> std::ws, entry.rule);
            points[*section].push_back(entry);
        }
    }
    if (!section) {
        throw std::runtime_error("The table of points has neither [valley] nor [forest] in it.");
    }
    return points;
}

} // namespace grader
