#include "launcher/optionTable.hpp"

#include "core/text.hpp"
#include "core/unicode.hpp"
#include "dogforest/questions.hpp"
#include "launcher/games.hpp"

namespace wilds {
namespace {

using Kind = Option::Kind;

constexpr Scope everywhere{Command::menu, Command::play};
constexpr Scope dealing{Command::menu, Command::play};
constexpr Scope showing{Command::menu, Command::play};

template <typename Integer>
bool setNumber(Integer& target, Argument given, Integer least, Integer most) {
    const auto number = parseNumber<Integer>(given.text);
    if (!number || *number < least || *number > most) {
        return false;
    }
    target = *number;
    return true;
}

template <typename Target, typename Value>
bool set(Target& target, Value value) {
    target = value;
    return true;
}

bool setSeed(Options& options, Argument given) {
    options.seed = parseNumber<Seed>(given.text);
    return options.seed.has_value();
}

bool setLevel(Options& options, Argument given) {
    const auto answer = dogforest::levelQuestion.match(lowered(given.text));
    options.forest.levelQuestion = dogforest::LevelQuestion::never;
    return answer && set(options.forest.level, dogforest::levels[indexOf(*answer)]);
}

bool setName(Options& options, Argument given) {
    constexpr std::size_t longestName = 40;
    const std::size_t length = plainLength(given.text).value_or(0);
    return length > 0 && length <= longestName && set(options.forest.name, given.text);
}

template <Presentation Chosen>
bool setPresentation(Options& options, Argument given) {
    if (given.on) {
        options.presentation = Chosen;
    } else if (options.presentation == Chosen) {
        options.presentation = Presentation::automatic;
    }
    return true;
}

/// For an enum that lists its values in the order of `names`.
template <typename Enum>
bool setNamed(Enum& target, Argument given, std::initializer_list<std::string_view> names) {
    const auto found = std::find(names.begin(), names.end(), lowered(given.text));
    return found != names.end() && set(target, static_cast<Enum>(found - names.begin()));
}

constexpr auto table = std::to_array<Option>({
    {.name = "rows",
     .placeholder = "N",
     .game = "dinos",
     .scope = dealing,
     .shapesGame = true,
     .help = "the valley's height, 1 to 20 (default 15)",
     .accepts = "a whole number from 1 to 20",
     .apply = [](Options& o, Argument a) { return setNumber(o.valley.rows, a, 1, MAXROWS); }},
    {.name = "cols",
     .placeholder = "N",
     .game = "dinos",
     .scope = dealing,
     .shapesGame = true,
     .help = "the valley's width, 1 to 40 (default 18)",
     .accepts = "a whole number from 1 to 40",
     .apply = [](Options& o, Argument a) { return setNumber(o.valley.cols, a, 1, MAXCOLS); }},
    {.name = "dinos",
     .placeholder = "N",
     .game = "dinos",
     .scope = dealing,
     .shapesGame = true,
     .help = "how many dinosaurs, 0 to 170 (default 100)",
     .accepts = "a whole number from 0 to 170",
     .apply = [](Options& o,
                 Argument a) { return setNumber(o.valley.dinosaurs, a, 0, MAXDINOSAURS); }},
    {.name = "mini",
     .kind = Kind::toggle,
     .game = "dinos",
     .scope = dealing,
     .help = "the mini valley: 3 by 3 with 2 dinosaurs",
     .apply =
         [](Options& o, Argument a) {
             return set(o.valley, a.on ? dinos::miniValley : dinos::classicValley);
         }},
    {.name = "level",
     .placeholder = "e|m|h",
     .game = "dogforest",
     .scope = dealing,
     .shapesGame = true,
     .help = "easy, medium or hard, instead of being asked",
     .accepts = "e, m, h, easy, medium or hard",
     .apply = setLevel},
    {.name = "name",
     .placeholder = "NAME",
     .game = "dogforest",
     .scope = dealing,
     .help = "the dog's name (default fluffy)",
     .accepts = "1 to 40 characters of UTF-8 text with no control characters",
     .apply = setName},
    {.name = "debug",
     .kind = Kind::toggle,
     .game = "dogforest",
     .scope = dealing,
     .help = "show the traps",
     .apply = [](Options& o, Argument a) { return set(o.forest.debug, a.on); }},
    {.name = "seed",
     .placeholder = "N",
     .scope = dealing,
     .help = "deal the game of that number",
     .accepts = "a whole number from 0 to 18446744073709551615",
     .apply = setSeed},
    {.name = "keys",
     .kind = Kind::toggle,
     .scope = showing,
     .help = "play with single key presses",
     .apply = [](Options& o, Argument a) { return set(o.keys, a.on); }},
    {.name = "color",
     .placeholder = "auto|always|never",
     .scope = showing,
     .help = "whether a terminal gets colour; auto honours NO_COLOR",
     .accepts = "auto, always or never",
     .apply =
         [](Options& o, Argument a) {
             return setNamed(o.colour, a, {"auto", "always", "never"});
         }},
    {.name = "plain",
     .kind = Kind::toggle,
     .scope = showing,
     .help = "the assignments' own display, as a pipe gets it",
     .apply = setPresentation<Presentation::plain>},
    {.name = "describe",
     .kind = Kind::toggle,
     .scope = showing,
     .help = "sentences in place of a board, for screen readers",
     .apply = setPresentation<Presentation::described>},
    {.name = "help",
     .kind = Kind::action,
     .scope = everywhere,
     .help = "show the help",
     .apply = [](Options& o, Argument) { return set(o.help, true); }},
    {.name = "version",
     .kind = Kind::action,
     .scope = everywhere,
     .help = "show the version",
     .apply = [](Options& o, Argument) { return set(o.version, true); }},
});

} // namespace

bool Option::appliesTo(Command command, const GameEntry* entry) const {
    return scope.has(command) && (game.empty() || entry == nullptr || entry->name == game);
}

std::span<const Option> optionTable() {
    return table;
}

} // namespace wilds
