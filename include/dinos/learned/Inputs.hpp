#pragma once

#include "dinos/odds.hpp"

#include <vector>

namespace wilds::dinos::learned {

/// The network has this many inputs, of which a few dozen are not zero.
inline constexpr std::size_t inputCount = 240;

struct Input {
    std::uint32_t index;
    float value;
};

using Inputs = std::vector<Input>;

/// Turns the positions that one turn can lead to into inputs for the network.
class Encoder {
public:
    /// `field` must outlive the encoder.
    explicit Encoder(const Field& field);

    /// Replaces `inputs` with those that are not zero.
    void encode(const Aftermath& after, Inputs& inputs) const;

private:
    const Field* m_field;
    std::vector<Position> m_occupied;
};

} // namespace wilds::dinos::learned
