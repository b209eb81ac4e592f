#include "dinos/learned/Network.hpp"

#include "core/lists.hpp"

#include <cmath>

namespace wilds::dinos::learned {
namespace {

// A packed weight is two digits of base 90. The digits run from '#', leaving out '?' and '\',
// which a string literal would treat specially.
constexpr std::string_view digits = "#$%&'()*+,-./0123456789:;<=>@ABCDEFGHIJKLMNOPQRSTUVWXYZ[]^_`"
                                    "abcdefghijklmnopqrstuvwxyz{|}~";
constexpr long base = digits.size();
constexpr long zero = base * base / 2;
constexpr float unit = 1.0F / 1024;

/// Adds Width columns of the chosen rows. A narrow band of sums stays in registers.
template <std::size_t Width>
std::array<float, Width> sumRows(std::span<const Input> rows, const float* columns,
                                 std::size_t stride) {
    std::array<float, Width> sums{};
    for (const Input& row : rows) {
        const float* weights = columns + row.index * stride;
// Left to itself, GCC interleaves the two loops, and the advisor takes three times as long.
#ifdef __GNUC__
#pragma GCC unroll 32
#endif
        for (std::size_t i = 0; i < Width; ++i) {
            sums[i] += row.value * weights[i];
        }
    }
    return sums;
}

} // namespace

float Network::evaluate(const Inputs& inputs, Activity& activity) const {
    constexpr std::size_t band = 32;
    std::size_t firing = 0;
    for (std::size_t start = 0; start < wide; start += band) {
        const auto sums = sumRows<band>(inputs, &weights[firstLayer + start], wide);
        for (std::size_t i = 0; i < band; ++i) {
            // A unit that does not fire is overwritten by the next, which spares a branch.
            activity.firing[firing] = {static_cast<std::uint32_t>(start + i), sums[i]};
            firing += sums[i] > 0 ? 1U : 0U;
        }
    }
    activity.firingCount = firing;

    activity.second =
        sumRows<narrow>({activity.firing.data(), firing}, &weights[secondLayer], narrow);
    float logit = sumRows<1>(inputs, &weights[direct], 1)[0];
    for (std::size_t i = 0; i < narrow; ++i) {
        activity.second[i] = std::max(activity.second[i] + weights[secondBias + i], 0.0F);
        logit += activity.second[i] * weights[outputLayer + i];
    }
    return 1 / (1 + std::exp(-std::clamp(logit, -60.0F, 60.0F)));
}

PerAction Network::winningOdds(const Field& field) const {
    const PerAction safety = survivalOdds(field);
    const double safest = largestOf(safety);
    const Encoder encoder(field);
    Inputs inputs;
    inputs.reserve(inputCount);
    Activity activity;
    return expectation(field, [&](const Aftermath& after) {
        if (field.dinosaurs == (after.removed ? 1 : 0)) {
            return 1.0;
        }
        const double alive = survival(field, after);
        if (alive < worthEvaluating * safest) {
            return 0.0;
        }
        encoder.encode(after, inputs);
        return alive * static_cast<double>(evaluate(inputs, activity));
    });
}

std::string Network::pack() const {
    std::string text;
    for (const float weight : weights) {
        const long code = std::clamp(std::lround(weight / unit) + zero, 0L, base * base - 1);
        text += digits[indexOf(code / base)];
        text += digits[indexOf(code % base)];
    }
    return text;
}

Network Network::unpack(std::span<const std::string_view> lines) {
    Network network;
    std::size_t next = 0;
    for (const std::string_view line : lines) {
        for (std::size_t i = 0; i + 1 < line.size(); i += 2) {
            const auto code =
                static_cast<long>(digits.find(line[i]) * digits.size() + digits.find(line[i + 1]));
            network.weights.at(next++) = static_cast<float>(code - zero) * unit;
        }
    }
    return network;
}

const Network& trainedNetwork() {
    static const Network network = Network::unpack(std::initializer_list<std::string_view>{
#include "weights.inc"
    });
    return network;
}

} // namespace wilds::dinos::learned
