#include "dinos/learned/Inputs.hpp"

#include <cmath>

namespace wilds::dinos::learned {
namespace {

// Dinosaurs are counted square by square within `sight` steps, and by sector beyond.
constexpr int sight = 6;
constexpr int closeRange = 3;
constexpr int farRange = 9;
constexpr std::size_t sectors = 20;
constexpr float sectorWeight = 0.25F;

constexpr std::size_t squaresWithin(int steps) {
    return indexOf(2 * steps * (steps + 1) + 1);
}

// Distances to walls are told apart up to these.
constexpr int nearWallRange = 8;
constexpr int farWallRange = 6;

// Where each group of inputs starts.
constexpr std::size_t firstSector = squaresWithin(sight);
constexpr std::size_t firstCrowded = firstSector + sectors;
constexpr std::size_t firstNearWalls = firstCrowded + squaresWithin(closeRange);
constexpr std::size_t firstFarWall = firstNearWalls + (nearWallRange + 1) * (nearWallRange + 2) / 2;
constexpr std::size_t firstDensity = firstFarWall + 2 * indexOf(farWallRange + 1);
constexpr std::size_t firstCount = firstDensity + 24;
constexpr std::size_t firstArea = firstCount + 16;
static_assert(firstArea + 11 == inputCount);

constexpr int widest = std::max(MAXROWS, MAXCOLS) - 1;

constexpr std::size_t sectorOf(Position offset) {
    const std::size_t quadrant = (offset.row > 0 ? 2U : 0U) + (offset.col > 0 ? 1U : 0U);
    if (offset.row == 0 || offset.col == 0) {
        return 16 + (offset.row == 0 ? 2U : 0U) + (quadrant > 0 ? 1U : 0U);
    }
    const bool steep = offset.row * offset.row > offset.col * offset.col;
    return 4 * quadrant + (steep ? 2U : 0U) + (distance(offset, {}) > farRange ? 1U : 0U);
}

/// The input that counts a dinosaur at each offset from the player. Nearer squares come first.
constexpr auto inputAt = [] {
    Grid<std::uint8_t, 2 * widest + 1, 2 * widest + 1> table;
    std::array<std::size_t, sight + 1> used{};
    Bounds{{-widest, -widest}, {widest, widest}}.forEach([&](Position offset) {
        const int steps = distance(offset, {});
        std::size_t input = 0;
        if (steps > sight) {
            input = firstSector + sectorOf(offset);
        } else if (steps > 0) {
            input = squaresWithin(steps - 1) + used[indexOf(steps)]++;
        }
        table[{offset.row + widest, offset.col + widest}] = static_cast<std::uint8_t>(input);
    });
    return table;
}();

/// One axis of the valley, mirrored so that its nearer wall comes first.
struct Axis {
    int nearWall;
    int farWall;
    int sign;
};

Axis axisOf(int at, int first, int last) {
    return at - first <= last - at ? Axis{at - first, last - at, 1}
                                   : Axis{last - at, at - first, -1};
}

void add(Inputs& inputs, std::size_t index, float value) {
    inputs.push_back({static_cast<std::uint32_t>(index), value});
}

/// Shares a quantity between the two inputs of [first, end) that it lies between.
void addScale(Inputs& inputs, std::size_t first, std::size_t end, float quantity) {
    const float place = std::min(quantity, static_cast<float>(end - first) - 1.001F);
    const float share = place - std::floor(place);
    add(inputs, first + indexOf(place), 1 - share);
    add(inputs, first + indexOf(place) + 1, share);
}

void addWalls(Inputs& inputs, Axis nearer, Axis other) {
    const int small = std::min(nearer.nearWall, nearWallRange);
    const int large = std::min(other.nearWall, nearWallRange);
    add(inputs, firstNearWalls + indexOf(large * (large + 1) / 2 + small), 1);
    add(inputs, firstFarWall + indexOf(std::min(nearer.farWall, farWallRange)), 1);
    add(inputs, firstFarWall + indexOf(farWallRange + 1 + std::min(other.farWall, farWallRange)),
        1);
}

} // namespace

Encoder::Encoder(const Field& field) : m_field(&field) {
    m_occupied.reserve(indexOf(field.dinosaurs));
    field.bounds.forEach([&](Position at) {
        if (field.crowd[at] > 0) {
            m_occupied.push_back(at);
        }
    });
}

void Encoder::encode(const Aftermath& after, Inputs& inputs) const {
    // Mirror and turn the valley so that the nearest wall is above and the next is to the left.
    const Bounds bounds = m_field->bounds;
    const Axis down = axisOf(after.player.row, bounds.first.row, bounds.last.row);
    const Axis across = axisOf(after.player.col, bounds.first.col, bounds.last.col);
    const bool turned = across.nearWall < down.nearWall;
    const auto inputOf = [&](Position at) {
        const int row = (at.row - after.player.row) * down.sign + widest;
        const int col = (at.col - after.player.col) * across.sign + widest;
        return inputAt[turned ? Position{col, row} : Position{row, col}];
    };

    std::array<int, firstCrowded> counts{};
    for (const Position at : m_occupied) {
        counts[inputOf(at)] += m_field->crowd[at];
    }
    if (after.removed) {
        --counts[inputOf(*after.removed)];
    }

    inputs.clear();
    for (std::size_t index = 0; index < counts.size(); ++index) {
        if (counts[index] > 0) {
            const float weight = index < firstSector ? 1 : sectorWeight;
            add(inputs, index, weight * static_cast<float>(counts[index]));
        }
    }
    for (std::size_t index = 0; index < squaresWithin(closeRange); ++index) {
        if (counts[index] > 1) {
            add(inputs, firstCrowded + index, 1);
        }
    }

    addWalls(inputs, turned ? across : down, turned ? down : across);
    const auto left = static_cast<float>(m_field->dinosaurs - (after.removed ? 1 : 0));
    const auto area = static_cast<float>(bounds.area());
    addScale(inputs, firstDensity, firstCount, 20 * std::sqrt(left / area));
    addScale(inputs, firstCount, firstArea, 2 * std::log2(std::max(left, 1.0F)));
    addScale(inputs, firstArea, inputCount, std::log2(area));
}

} // namespace wilds::dinos::learned
