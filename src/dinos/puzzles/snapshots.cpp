#include "dinos/puzzles/snapshots.hpp"

#include "core/lists.hpp"
#include "dinos/Valley.hpp"
#include "dinos/ValleyView.hpp"

namespace wilds::dinos {
namespace {

constexpr Cell caughtCell{'*', Role::threat};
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
                                {ringCell, "two steps from +"},
                                {caughtCell, "you, caught"},
                                {{'>', Role::marked}, "its last step", arrowSymbols}});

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
    snapshot.frame.figuresMeaning = "risk, in %";
    return snapshot;
}

Frame afterStrides(Frame frame, Field field, const std::vector<Stride>& strides) {
    for (const Stride& stride : strides) {
        --field.crowd[stride.from];
        ++field.crowd[stride.to];
    }
    field.bounds.forEach([&](Position at) {
        const int count = field.crowd[at];
        frame.cells[at] = {symbolOfCrowd(count), count > 0 ? Role::calm : Role::faint};
    });
    for (const Stride& stride : strides) {
        frame.cells[stride.to].role = Role::threat;
        const std::optional<Direction> way = stepBetween(stride.from, stride.to);
        if (way && field.crowd[stride.from] == 0) {
            frame.cells[stride.from] = {arrowOf(*way), Role::marked};
        }
    }
    const bool isCaught = anyOf(strides, [&](Stride one) { return one.to == field.player; });
    frame.cells[field.player] = isCaught ? caughtCell : Cell{'@', Role::player};
    return frame;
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
