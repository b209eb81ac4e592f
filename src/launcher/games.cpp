#include "dinos/entry/entry.hpp"
#include "dogforest/entry/entry.hpp"
#include "launcher/launch.hpp"

namespace wilds {

std::vector<GameEntry> allGames() {
    return {
        dinos::entry(),
        dogforest::entry(),
    };
}

} // namespace wilds
