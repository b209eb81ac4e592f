#include "terminal/Style.hpp"

#include "core/text.hpp"

namespace wilds {
namespace {

struct RoleLook {
    std::string_view basic;
    std::string_view rich;
    Colour ink;
    Colour paper = Colour::none;
};

/// In the order of Role. The basic colours leave out black, white, yellow and blue, each of which
/// is hard to read on a light or on a dark background. The rich ones are mid-tones, which have a
/// contrast of 3:1 on both. Ink and paper are for the board's own ground, so they can be bright.
constexpr auto looks = std::to_array<RoleLook>({
    {"", "", Colour{252}},                                           // plain
    {"0;2", "0;38;5;244", Colour{239}},                              // faint: grey
    {"0;1", "0;1", Colour{231}},                                     // strong
    {"0;1;7", "0;1;38;5;231;48;5;32", Colour{231}, Colour{26}},      // player: white on blue
    {"0;1;32", "0;1;38;5;28", Colour{221}},                          // good: green, or gold
    {"0;1;31", "0;1;38;5;196", Colour{203}},                         // bad: red
    {"0;1;7;35", "0;1;38;5;231;48;5;164", Colour{231}, Colour{127}}, // goal: white on purple
    {"0;1;36", "0;1;38;5;32", Colour{75}},                           // path: blue
    {"0;1;35", "0;1;38;5;166", Colour{215}},                         // marked: orange
    {"0;32", "0;38;5;65", Colour{114}},                              // calm: green
    {"0;1;7;31", "0;1;38;5;231;48;5;196", Colour{231}, Colour{160}}, // threat: white on red
    {"0;1;7;36", "0;1;38;5;231;48;5;30", Colour{16}, Colour{51}},    // refuge: on cyan
    {"0;1;7;35", "0;1;38;5;231;48;5;166", Colour{16}, Colour{220}},  // target: on purple, or gold
    {"0;2", "0;38;5;101", Colour{22}, Colour{22}},                   // wall: olive, or green
    {"0;35", "0;38;5;166", Colour{214}, Colour{94}},                 // breach: orange
    {"0;2", "0;38;5;101", Colour{137}},                              // trail: olive, or tan
    {"0;1;35", "0;1;38;5;30", Colour{51}},                           // advice: cyan
    {"0;1;7;36", "0;1;38;5;231;48;5;30", Colour{231}, Colour{30}},   // planned: white on cyan
});
static_assert(looks.size() == indexOf(Role::planned) + 1);

} // namespace

bool Style::isFilled() const {
    return paper != Colour::none || role == Role::player || role == Role::goal ||
           role == Role::threat || role == Role::refuge || role == Role::target ||
           role == Role::planned;
}

Style onGround(Cell cell, Colour paper) {
    const RoleLook& look = looks[indexOf(cell.role)];
    return {cell.role, look.ink, look.paper == Colour::none ? paper : look.paper};
}

std::string parametersOf(Style style, Palette palette) {
    if (style.paper == Colour::none) {
        const RoleLook& look = looks[indexOf(style.role)];
        return std::string(palette == Palette::rich ? look.rich : look.basic);
    }
    const bool quiet = style.role == Role::plain || style.role == Role::faint;
    return concat(quiet ? "0" : "0;1", ";38;5;", indexOf(style.ink), ";48;5;",
                  indexOf(style.paper));
}

} // namespace wilds
