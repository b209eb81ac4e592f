#include "core/layout.hpp"
#include "terminal/Scene.hpp"

namespace wilds {
namespace {

constexpr int labelWidth = 11;
constexpr int controlWidth = 13;
constexpr std::size_t eventRows = 4;

/// Pieces of text that follow each other on a line.
using Row = std::vector<Line>;
using Section = std::vector<Row>;

Row gaugeRow(Gauge gauge, Look look) {
    constexpr int length = 20;
    const int filled = std::clamp((gauge.value * length + gauge.full - 1) / gauge.full, 0, length);
    Row row{{padded("", labelWidth)}, {"", filled > 3 ? Role::good : Role::bad}, {"", Role::faint}};
    for (int i = 0; i < length; ++i) {
        if (i < filled) {
            row[1].text += look.utf8 ? "█" : "#";
        } else {
            row[2].text += look.utf8 ? "░" : ".";
        }
    }
    return row;
}

Section statusOf(const Scene& scene, Look look) {
    Section rows{{{scene.frame->title, Role::strong}}};
    for (const Fact& fact : scene.frame->status) {
        rows.push_back({{padded(fact.label, labelWidth)}, {fact.value, Role::strong}});
        if (scene.frame->gauge && rows.size() == 2) {
            rows.push_back(gaugeRow(*scene.frame->gauge, look));
        }
    }
    rows.push_back({{padded("Seed", labelWidth) + scene.seed}});
    return rows;
}

void addWrapped(Section& rows, const Line& line, int width) {
    for (const std::string& text : wrapped(line.text, width)) {
        rows.push_back({{text, line.role}});
    }
}

/// The latest whole events, in a fixed height so that what is below them stays put.
Section eventsOf(const Scene& scene, int width) {
    Section rows;
    for (std::size_t count = scene.events.size(); count > 0; --count) {
        Section one;
        addWrapped(one, scene.events[count - 1].line, width);
        if (rows.size() + one.size() > eventRows) {
            break;
        }
        rows.insert(rows.begin(), one.begin(), one.end());
    }
    rows.resize(eventRows);
    return rows;
}

Section legendOf(const Frame& frame) {
    Section rows((frame.legend.size() + 1) / 2);
    for (std::size_t i = 0; i < frame.legend.size(); ++i) {
        const LegendEntry& entry = frame.legend[i];
        rows[i / 2].push_back({{entry.cell.symbol}, entry.cell.role});
        rows[i / 2].push_back({' ' + padded(entry.meaning, 14)});
    }
    return rows;
}

Section controlsOf(const Scene& scene) {
    Section rows;
    for (const auto controls : {scene.frame->controls, std::span<const Control>(scene.controls)}) {
        for (const Control& control : controls) {
            const auto name = scene.mode == InputMode::keys ? control.key : control.typed;
            if (!name.empty()) {
                rows.push_back(
                    {{padded(name, controlWidth), Role::strong}, {std::string(control.meaning)}});
            }
        }
    }
    return rows;
}

} // namespace

void drawPanel(Canvas& canvas, Bounds area, const Scene& scene) {
    Section news = scene.aside.empty() ? eventsOf(scene, area.cols()) : Section{};
    for (const Line& line : scene.aside) {
        addWrapped(news, line, area.cols());
    }
    std::array sections{statusOf(scene, canvas.look()), news, legendOf(*scene.frame),
                        controlsOf(scene)};
    const auto height = [&] {
        std::size_t rows = 0;
        for (const Section& section : sections) {
            rows += section.empty() ? 0 : section.size() + 1;
        }
        return static_cast<int>(rows) - 1;
    };
    // When room is short the legend goes first, then the events, and then whatever is last.
    if (height() > area.rows()) {
        sections[2].clear();
    }
    if (height() > area.rows() && scene.aside.empty()) {
        sections[1].clear();
    }

    int row = area.first.row;
    for (const Section& section : sections) {
        for (const Row& pieces : section) {
            Position at{row++, area.first.col};
            for (std::size_t i = 0; i < pieces.size() && at.row <= area.last.row; ++i) {
                at = canvas.put(at, pieces[i].text, pieces[i].role);
            }
        }
        row += section.empty() ? 0 : 1;
    }
}

} // namespace wilds
