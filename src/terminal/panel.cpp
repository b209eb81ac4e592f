#include "core/layout.hpp"
#include "terminal/Scene.hpp"

#include <cmath>

namespace wilds {
namespace {

/// Pieces of text that follow each other on a line.
using Row = std::vector<Line>;
using Section = std::vector<Row>;

Row factRow(const Fact& fact) {
    constexpr int labelWidth = 11;
    return {{padded(fact.label, labelWidth)}, {fact.value, Role::strong}};
}

void addGauge(Row& row, const Gauge& gauge, Look look) {
    constexpr int length = 12;
    const int filled = std::clamp((gauge.value * length + gauge.full - 1) / gauge.full, 0, length);
    row.back().text = padded(row.back().text, 4);
    for (int i = 0; i < length; ++i) {
        if (i < filled) {
            row.push_back({std::string(look.pick("█", "#")), filled > 2 ? Role::good : Role::bad});
        } else {
            row.push_back({std::string(look.pick("░", ".")), Role::faint});
        }
    }
    if (gauge.change != 0) {
        row.push_back(
            {(gauge.change > 0 ? " +" : " ") + std::to_string(gauge.change), Role::strong});
    }
}

/// A sentence is in the terminal's own colour, so that it can be read on any background.
void addSentence(Section& rows, const Line& line, int width) {
    for (const std::string& text : wrapped(line.text, width)) {
        rows.push_back({{text, line.role == Role::plain ? Role::plain : Role::strong}});
    }
}

Section statusOf(const Scene& scene, int width, Look look) {
    Section rows{{{clipped(scene.frame->title, width), Role::strong}}};
    for (const Fact& fact : scene.frame->status) {
        rows.push_back(factRow(fact));
    }
    if (scene.frame->gauge && rows.size() > 1) {
        addGauge(rows[1], *scene.frame->gauge, look);
    }
    rows.push_back(factRow({scene.dealt.label, scene.dealt.value + scene.caveat}));
    rows.back().back().role = Role::plain;
    addSentence(rows, {scene.warning, Role::bad}, width);
    return rows;
}

/// A column shows the mean of the levels that it stands for. In a short game, one level has
/// several.
Section chartOf(const Chart& chart, const Layout& layout, Look look) {
    const int height = layout.bodyHeight >= 28 ? 6 : 3;
    const std::size_t columns = indexOf(layout.panelWidth) - 1;
    Section rows(indexOf(height) + 2);
    rows[0] = {{clipped(chart.title, layout.panelWidth)}};
    for (std::size_t column = 0; column < columns; ++column) {
        const std::size_t first = column * chart.length / columns;
        const std::size_t next = (column + 1) * chart.length / columns;
        const std::size_t end = std::max(next, first + 1);
        const auto isHere = [&](std::size_t index) { return index >= first && index < end; };
        double level = 0;
        for (std::size_t index = first; index < end && end <= chart.levels.size(); ++index) {
            level += chart.levels[index] / static_cast<double>(end - first);
        }
        const bool marked = std::any_of(chart.marked.begin(), chart.marked.end(), isHere);
        const Role role = isHere(chart.present) ? Role::path : marked ? Role::bad : Role::calm;
        for (int row = 1; row <= height; ++row) {
            const double part = level * height - (height - row);
            const bool floor = row == height && end <= chart.levels.size();
            rows[indexOf(row)].push_back(
                {std::string(part > 0.06 || floor ? barOf(part, look) : " "), role});
        }
        const char* sign = isHere(chart.present) ? "^" : marked ? "!" : " ";
        rows.back().push_back({next > first ? sign : " ", role});
    }
    return rows;
}

/// Adds the latest whole events, the newest first, and blank rows up to `height`.
void addEvents(Section& rows, const Scene& scene, int width, std::size_t height) {
    for (auto event = scene.events.rbegin(); event != scene.events.rend(); ++event) {
        const bool newest = event->turn == scene.frame->turn;
        Section one;
        addSentence(one, {event->line.text, newest ? event->line.role : Role::plain}, width);
        if (rows.size() + one.size() > height) {
            break;
        }
        rows.insert(rows.end(), one.begin(), one.end());
    }
    rows.resize(std::max(height, rows.size()));
}

Section legendOf(const Frame& frame, int cellWidth, Look look) {
    Section rows((frame.legend.size() + 1) / 2);
    for (std::size_t i = 0; i < frame.legend.size(); ++i) {
        const LegendEntry& entry = frame.legend[i];
        const std::string symbol = appearanceOf(entry.cell, cellWidth, look);
        rows[i / 2].push_back({symbol, entry.cell.role});
        rows[i / 2].push_back({' ' + padded(entry.meaning, 16 - columnsOf(symbol))});
    }
    return rows;
}

Section controlsOf(const Scene& scene) {
    int nameWidth = 0;
    for (const HelpRow& control : scene.controls) {
        nameWidth = std::max(nameWidth, columnsOf(control.name) + 2);
    }
    Section rows;
    for (const HelpRow& control : scene.controls) {
        rows.push_back({{padded(control.name, nameWidth), Role::strong}, {control.meaning}});
    }
    if (!scene.sharedControls.empty()) {
        Row& row = rows.emplace_back();
        for (const HelpRow& control : scene.sharedControls) {
            row.push_back({control.name, Role::strong});
            row.push_back({control.meaning.empty() ? "  " : ' ' + control.meaning + "  "});
        }
    }
    return rows;
}

} // namespace

std::string_view barOf(double level, Look look) {
    constexpr std::array bars{"▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    constexpr std::array asciiBars{"_", "_", ".", ".", ":", ":", "#", "#"};
    const std::size_t bar = indexOf(std::clamp(std::lround(level * 8) - 1, 0L, 7L));
    return look.pick(bars[bar], asciiBars[bar]);
}

void drawPanel(Canvas& canvas, const Layout& layout, const Scene& scene) {
    const int width = layout.panelWidth;
    Section status = statusOf(scene, width, canvas.look());
    Section news = scene.chart ? chartOf(*scene.chart, layout, canvas.look()) : Section();
    Section legend = legendOf(*scene.frame, layout.cell.cols, canvas.look());
    Section controls = controlsOf(scene);
    const std::array sections{&status, &news, &legend, &controls};
    const auto spareRows = [&] {
        int spare = layout.bodyHeight + 1;
        for (const Section* section : sections) {
            spare -= section->empty() ? 0 : static_cast<int>(section->size()) + 1;
        }
        return spare;
    };

    addSentence(news, scene.frame->outlook, width);
    for (const Line& line : scene.aside) {
        if (line.text.empty()) {
            news.emplace_back();
        }
        addSentence(news, line, width);
    }
    if (scene.aside.empty()) {
        constexpr std::size_t fewestRows = 4;
        const std::size_t outlook = news.size();
        news.resize(std::max(fewestRows, outlook));
        const std::size_t height = news.size() + indexOf(std::max(spareRows(), 0));
        news.resize(outlook + (outlook > 0 ? 1 : 0));
        addEvents(news, scene, width, height);
    }
    // When room is short the legend goes first, and then the controls, which the prompt also names.
    for (Section* section : {&legend, &controls}) {
        if (spareRows() < 0) {
            section->clear();
        }
    }

    int row = 0;
    for (const Section* section : sections) {
        for (const Row& pieces : *section) {
            Position at{row++, layout.panelLeft};
            for (std::size_t i = 0; i < pieces.size() && at.row < layout.bodyHeight; ++i) {
                at = canvas.put(at, pieces[i].text, pieces[i].role);
            }
        }
        row += section->empty() ? 0 : 1;
    }
}

} // namespace wilds
