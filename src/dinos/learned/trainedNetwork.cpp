#include "dinos/learned/Network.hpp"

namespace wilds::dinos::learned {

const Network& trainedNetwork() {
    // Rows of characters, not pointers, which the loader would have to adjust at every start-up.
    // NOLINTNEXTLINE(modernize-avoid-c-arrays)
    static constexpr char lines[][packedLineLength + 1] = {
#include "weights.inc"
    };
    static const Network network =
        Network::unpack(std::vector<std::string_view>(std::begin(lines), std::end(lines)));
    return network;
}

} // namespace wilds::dinos::learned
