#include "dinos/puzzles/boards.hpp"

#include "core/lists.hpp"
#include "dinos/Valley.hpp"
#include "dinos/ValleyView.hpp"

namespace wilds::dinos {
namespace {

constexpr Cell caughtCell{'*', Role::threat};
constexpr Cell bystanderCell{'d', Role::faint};
constexpr Cell safeCell{'+', Role::path};
constexpr Cell ringCell{'o', Role::marked};
constexpr std::string_view stackSymbols = "23456789";

constexpr auto piecesOfAPuzzle = std::to_array<LegendEntry>({{{'@', Role::player}, "you"},
                                                             {{'D', Role::threat}, "a threat"},
                                                             {{'D', Role::calm}, "a dinosaur"},
                                                             {{'3', Role::calm}, "that many"}});

constexpr auto marksOfAPuzzle =
    std::to_array<LegendEntry>({{{'>', Role::advice}, "the step", arrowSymbols},
                                {{'D', Role::refuge}, "step onto it", stackSymbols},
                                {{'D', Role::target}, "shoot it", stackSymbols},
                                {safeCell, "safe square"},
                                {{'!', Role::bad}, "risky square"},
                                {ringCell, "two steps from +"},
                                {caughtCell, "you, caught"},
                                {{'>', Role::marked}, "its last step", arrowSymbols},
                                {bystanderCell, "plays no part", stackSymbols}});

} // namespace

Snapshot snapshotOf(const Field& field, std::string_view title) {
    Valley valley(field.bounds.rows(), field.bounds.cols());
    valley.addPlayer(field.player.row, field.player.col);
    for (const Position at : herdWithin(field, field.bounds.area())) {
        valley.addDinosaur(at.row, at.col);
    }
    const ValleyView view(valley, {});
    Snapshot snapshot{view.frame(), view.description()};
    snapshot.frame.title = title;
    snapshot.frame.status.clear();
    snapshot.frame.outlook = {};
    snapshot.frame.legend = piecesOfAPuzzle;
    snapshot.frame.markLegend = marksOfAPuzzle;
    return snapshot;
}

void spotlight(Frame& frame, Field field, const std::vector<Stride>& strides) {
    Crowd lit;
    for (const Stride& stride : strides) {
        --field.crowd[stride.to];
        ++lit[stride.to];
    }
    field.bounds.forEach([&](Position at) {
        const int rest = field.crowd[at];
        frame.cells[at] = rest == 1 ? bystanderCell : Cell{symbolOfCrowd(rest), Role::faint};
    });
    for (const Stride& stride : strides) {
        if (const std::optional<Direction> way = stepBetween(stride.from, stride.to)) {
            frame.cells[stride.from] = {arrowOf(*way), Role::marked};
        }
    }
    for (const Stride& stride : strides) {
        frame.cells[stride.to] = {symbolOfCrowd(lit[stride.to]), Role::threat};
    }
    frame.cells[field.player] = lit[field.player] > 0 ? caughtCell : Cell{'@', Role::player};
}

std::vector<Mark> ringAround(Position square, Bounds bounds) {
    std::vector<Mark> marks;
    bounds.forEach([&](Position at) {
        if (mayThreaten(at, square, bounds)) {
            marks.push_back({at, at == square ? safeCell : ringCell});
        }
    });
    return marks;
}

} // namespace wilds::dinos
