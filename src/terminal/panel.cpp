#include "core/layout.hpp"
#include "core/lists.hpp"
#include "core/text.hpp"
#include "terminal/Scene.hpp"

#include <cmath>
#include <utility>

namespace wilds {
namespace {

struct Piece {
    std::string text;
    Style style{};
};

/// Pieces of text that follow each other on a line.
using Row = std::vector<Piece>;
using Section = std::vector<Row>;

int widthOf(const Row& row) {
    int width = 0;
    for (const Piece& piece : row) {
        width += columnsOf(piece.text);
    }
    return width;
}

/// Puts the item on the last row, at a multiple of `pitch`, or else on a new one.
void addItem(Section& rows, const Row& item, int pitch, int width) {
    const int used = rows.empty() ? width : widthOf(rows.back());
    const int start = (used + pitch) / pitch * pitch;
    if (start + widthOf(item) > width) {
        rows.push_back(item);
    } else {
        rows.back().push_back({padded("", start - used)});
        append(rows.back(), item);
    }
}

/// A sentence is in the terminal's own colour, so that it can be read on any background.
void addSentence(Section& rows, const Line& line, int width) {
    for (const std::string& text : wrapped(line.text, width)) {
        rows.push_back({{text, line.role == Role::plain ? Role::plain : Role::strong}});
    }
}

Row gaugeOf(const Gauge& gauge, Look look) {
    constexpr int length = 12;
    const int filled = std::clamp((gauge.value * length + gauge.full - 1) / gauge.full, 0, length);
    Row row;
    for (int i = 0; i < length; ++i) {
        if (i < filled) {
            row.push_back({std::string(look.pick("█", "#")), filled > 2 ? Role::good : Role::bad});
        } else {
            row.push_back({std::string(look.pick("░", ".")), Role::faint});
        }
    }
    row.push_back({padded(gauge.change != 0 ? ' ' + withSign(gauge.change) : "", 4), Role::strong});
    return row;
}

Section statusOf(const Scene& scene, int width, Look look) {
    constexpr int labelWidth = 11;
    const Frame& frame = *scene.frame;
    Section rows;
    addSentence(rows, {frame.title + scene.caveat, Role::strong}, width);
    for (const Fact& fact : frame.status) {
        rows.push_back({{padded(fact.label, labelWidth)}, {padded(fact.value, 3), Role::strong}});
        if (frame.gauge && &fact == &frame.status.front()) {
            addItem(rows, gaugeOf(*frame.gauge, look), 1, width);
        }
    }
    const Fact& dealt = scene.dealt;
    const std::string line = firstFitting({padded(dealt.label, labelWidth) + dealt.value,
                                           std::string(dealt.label) + ' ' + dealt.value},
                                          width);
    addSentence(rows, {line}, width);
    addSentence(rows, {scene.warning, Role::bad}, width);
    return rows;
}

Section chartOf(const Chart& chart, const Layout& layout, Look look) {
    constexpr double leastRange = 3; // any less is flat
    Section rows{{{clipped(chart.title, layout.panel.cols)}}};
    if (chart.levels.empty()) {
        return rows;
    }
    const double low = lowestIn(chart.levels, {0, chart.levels.size()});
    const double high = largestOf(chart.levels);
    if (high - low < leastRange) {
        return rows;
    }
    const int height = layout.panel.rows >= 28 ? 6 : 3;
    const std::string top = concat(std::lround(high), chart.unit, ' ');
    const std::string bottom = concat(std::lround(low), chart.unit, ' ');
    for (int row = 1; row <= height + 1; ++row) {
        const std::string label = row == 1 ? top : (row == height ? bottom : "");
        rows.push_back({{padded("", columnsOf(top) - columnsOf(label)) + label}});
    }
    const std::size_t columns = indexOf(layout.panel.cols - columnsOf(top)) - 1;
    for (std::size_t column = 0; column < columns; ++column) {
        const Stretch stretch = stretchOf(column, columns, chart.length);
        const bool known = stretch.end <= chart.levels.size();
        const double level = known ? (lowestIn(chart.levels, stretch) - low) / (high - low) : 0;
        const bool marked =
            anyOf(chart.marked, [&](std::size_t at) { return stretch.contains(at); });
        Piece sign = marked ? Piece{"!", Role::bad} : Piece{" ", Role::calm};
        if (stretch.contains(chart.present)) {
            sign = {"^", Role::path};
        }
        for (int row = 1; row <= height; ++row) {
            const double part = level * height - (height - row);
            const bool floor = row == height && known;
            rows[indexOf(row)].push_back(
                {std::string(part > 0.06 || floor ? barOf(part, look) : " "), sign.style});
        }
        const bool isLast = stretchOf(column + 1, columns, chart.length).first > stretch.first;
        rows.back().push_back(isLast ? sign : Piece{" "});
    }
    return rows;
}

/// The outlook, and then the aside, the story or the latest events. An empty line is a gap.
std::vector<Line> newsIn(const Scene& scene) {
    const Frame& frame = *scene.frame;
    std::vector<Line> lines;
    if (!frame.outlook.text.empty()) {
        lines = {frame.outlook, {}};
    }
    if (!scene.aside.empty()) {
        append(lines, scene.aside);
        return lines;
    }
    if (frame.turn == 0) {
        append(lines, {{scene.goal, Role::strong}, {scene.story}});
    }
    for (const PastEvent& event : scene.events) {
        lines.push_back(
            {event.line.text, event.turn == frame.turn ? event.line.role : Role::plain});
    }
    return lines;
}

/// As much of that as fits the height. An aside may lose its last sentences, and an event is whole.
Section newsOf(const Scene& scene, int width, std::size_t height) {
    Section rows;
    for (Line line : newsIn(scene)) {
        const std::size_t whole = line.text.size();
        while (!line.text.empty() && rows.size() + wrapped(line.text, width).size() > height) {
            const std::size_t end = line.text.rfind(". ");
            line.text.erase(end == std::string::npos || scene.aside.empty() ? 0 : end + 1);
        }
        addSentence(rows, line, width);
        if (line.text.size() < whole || rows.size() >= height) {
            break;
        }
        if (whole == 0) {
            rows.emplace_back();
        }
    }
    return rows;
}

/// The entries for the marks that are on the board.
std::vector<LegendEntry> marksOn(const Frame& frame) {
    std::vector<LegendEntry> entries;
    for (const LegendEntry& entry : frame.markLegend) {
        if (!symbolsFor(entry, frame, frame.bounds).empty()) {
            entries.push_back(entry);
        }
    }
    return entries;
}

Section legendOf(const std::vector<LegendEntry>& entries, const Frame& frame, const Layout& layout,
                 Look look) {
    constexpr int pitch = 17;
    const int width = std::min(layout.panel.cols, 2 * pitch + 1);
    Section rows;
    for (const LegendEntry& entry : entries) {
        const Cell cell = entry.cell;
        const std::string symbol = appearanceOf(cell, frame, layout.cell.cols, look);
        const Piece sample = look.hasGround()
                                 ? Piece{padded("", 2 - columnsOf(symbol)) + symbol, onGround(cell)}
                                 : Piece{symbol, cell.role};
        addItem(rows, {sample, {' ' + std::string(entry.meaning)}}, pitch, width);
    }
    if (!frame.figures.empty() && layout.cell.cols >= figureWidth) {
        addItem(
            rows,
            {{concat(frame.figures[0].value), Role::strong}, {concat(' ', frame.figuresMeaning)}},
            pitch, width);
    }
    return rows;
}

Section controlsOf(const Scene& scene, int width) {
    int nameWidth = 0;
    for (const HelpRow& control : scene.controls) {
        nameWidth = std::max(nameWidth, columnsOf(control.name) + 2);
    }
    Section rows;
    for (const HelpRow& control : scene.controls) {
        rows.push_back({{padded(control.name, nameWidth), Role::strong}, {control.meaning}});
    }
    // The prompt can name these, so they can go.
    return anyOf(rows, [&](const Row& row) { return widthOf(row) > width; }) ? Section() : rows;
}

Section sharedControlsOf(const Scene& scene, int width) {
    Section shared;
    for (const HelpRow& control : scene.sharedControls) {
        Piece name{control.name + ' ', Role::strong};
        for (const std::string& part :
             wrapped(control.meaning + '\n', width - columnsOf(name.text))) {
            addItem(shared, {std::exchange(name, {}), {part.empty() ? "" : part + ' '}}, 1,
                    width + 1);
        }
    }
    return shared;
}

} // namespace

Stretch stretchOf(std::size_t bar, std::size_t bars, std::size_t levels) {
    const std::size_t first = bar * levels / bars;
    return {first, std::max((bar + 1) * levels / bars, first + 1)};
}

double lowestIn(const std::vector<double>& levels, Stretch stretch) {
    return *std::min_element(levels.data() + stretch.first, levels.data() + stretch.end);
}

std::string_view barOf(double level, Look look) {
    constexpr std::array bars{"▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    constexpr std::array asciiBars{"_", "_", ".", ".", ":", ":", "#", "#"};
    const std::size_t bar = indexOf(std::clamp(std::lround(level * 8) - 1, 0L, 7L));
    return look.pickFine(bars[bar], asciiBars[bar]);
}

bool drawPanel(Canvas& canvas, const Layout& layout, const Scene& scene) {
    const Look look = canvas.look();
    const int width = layout.panel.cols;
    Section status = statusOf(scene, width, look);
    Section chart =
        scene.chart && width >= fullPanelWidth ? chartOf(*scene.chart, layout, look) : Section();
    const Frame& frame = *scene.frame;
    std::vector<LegendEntry> entries = marksOn(marked(frame, scene.marks));
    const Section marksOnly = legendOf(entries, frame, layout, look);
    entries.insert(entries.begin(), frame.legend.begin(), frame.legend.end());
    const Section wholeLegend = legendOf(entries, frame, layout, look);
    Section legend = wholeLegend;
    Section controls = controlsOf(scene, width);
    const bool controlsFit = !controls.empty();
    append(controls, sharedControlsOf(scene, width));
    const auto heightLeft = [&] {
        int left = layout.panel.rows - static_cast<int>(chart.size());
        for (const Section* section : {&status, &legend, &controls}) {
            left -= section->empty() ? 0 : static_cast<int>(section->size()) + 1;
        }
        return indexOf(std::max(left, 0));
    };

    // When room is short, the pieces leave the legend, or the controls go, or both. The marks stay.
    constexpr std::size_t fewestEventRows = 4;
    const bool isLog = scene.aside.empty() && frame.turn > 0;
    const std::size_t wanted = isLog ? fewestEventRows : newsOf(scene, width, SIZE_MAX).size();
    const auto isCrowded = [&] { return heightLeft() < wanted; };
    if (isCrowded()) {
        legend = marksOnly;
    }
    if (isCrowded()) {
        controls.clear();
        legend = wholeLegend;
    }
    if (isCrowded()) {
        legend = marksOnly;
    }
    if (isCrowded() && scene.chart && scene.chart->givesWay) {
        chart.clear();
    }
    Section news = newsOf(scene, width, heightLeft());
    news.resize(heightLeft());
    news.insert(news.begin(), chart.begin(), chart.end());

    int row = 0;
    for (const Section* section : {&status, &news, &legend, &controls}) {
        for (const Row& pieces : *section) {
            Position at{row++, layout.panelLeft};
            for (std::size_t i = 0; i < pieces.size() && at.row < layout.panel.rows; ++i) {
                at = canvas.put(at, pieces[i].text, pieces[i].style);
            }
        }
        row += section->empty() ? 0 : 1;
    }
    return controlsFit && !controls.empty();
}

} // namespace wilds
