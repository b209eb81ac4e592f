#pragma once

#include <string>

namespace wilds::test {

/// The path of a recording in format 1, such as "valley-won".
inline std::string fixtureFile(const std::string& name) {
    return WILDS_TESTS_DIR "/fixtures/v1-" + name + ".wilds";
}

} // namespace wilds::test
