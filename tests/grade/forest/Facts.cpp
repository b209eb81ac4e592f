#include "forest/Facts.hpp"

#include <fstream>
#include <type_traits>

namespace grading {
namespace {

static_assert(std::is_trivially_copyable_v<Facts>, "they are kept as their bytes");

/// Each change is added at its end, so a survey that is cut short spoils nothing before it.
constexpr const char* factsFile = "trials/facts";

} // namespace

Facts facts() {
    Facts known;
    std::ifstream(factsFile, std::ios::binary)
        .seekg(-static_cast<std::streamoff>(sizeof known), std::ios::end)
        .read(reinterpret_cast<char*>(&known), sizeof known);
    return known;
}

void keep(const Facts& known) {
    std::ofstream(factsFile, std::ios::binary | std::ios::app)
        .write(reinterpret_cast<const char*>(&known), sizeof known);
}

} // namespace grading
