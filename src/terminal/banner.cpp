#include "terminal/Menu.hpp"

namespace wilds {
namespace {

/// Two of its rows make one on the screen.
constexpr std::array<std::string_view, 8> art{
    "                                                #####                    #    ",
    "  ##   ## #### ##    #####   #####              # ####                  ###   ",
    "  ##   ##  ##  ##    ##  ## ##       #         ####             ##     #####  ",
    "  ## # ##  ##  ##    ##  ##  ####    ##     ########     #      ####    ###   ",
    "  #######  ##  ##    ##  ##     ##    ############        ########     #####  ",
    "  ### ###  ##  ##    ##  ##     ##      ######### #       #######     ####### ",
    "  ##   ## #### ##### #####  #####          ### ##         ##   ##        #    ",
    "                                           ##   ##        #     #        #    "};

struct Figure {
    int end; ///< the column after it
    Role role;
    Colour ink;
};

/// The name, a dinosaur, the dog and a tree.
constexpr auto figures = std::to_array<Figure>({{leastBanner.cols, Role::good, Colour{221}},
                                                {55, Role::calm, Colour{114}},
                                                {70, Role::marked, Colour{215}},
                                                {78, Role::calm, Colour{28}}});

} // namespace

void drawBanner(Canvas& canvas) {
    constexpr std::array halves{" ", "▀", "▄", "█"};
    const bool ground = canvas.look().hasGround();
    Bounds{{0, 0}, {leastBanner.rows - 1, canvas.size().cols - 1}}.forEach([&](Position at) {
        const auto* figure = std::find_if(figures.data(), &figures.back(),
                                          [&](Figure one) { return at.col < one.end; });
        const auto isSet = [&](int half) {
            return at.col < figure->end && figure->end <= canvas.size().cols &&
                   art[indexOf(2 * at.row + half)][indexOf(at.col)] == '#';
        };
        canvas.put(at, halves[(isSet(0) ? 1U : 0U) + (isSet(1) ? 2U : 0U)],
                   ground ? Style(Role::plain, figure->ink, Colour::ground) : figure->role);
    });
}

} // namespace wilds
