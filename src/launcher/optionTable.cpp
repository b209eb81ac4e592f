#include "launcher/optionTable.hpp"

#include "core/text.hpp"
#include "core/unicode.hpp"
#include "dogforest/questions.hpp"
#include "launcher/games.hpp"
#include "recording/dates.hpp"

namespace wilds {
namespace {

using Kind = Option::Kind;

constexpr Scope everywhere{Command::menu,     Command::play,   Command::resume,
                           Command::replay,   Command::review, Command::scores,
                           Command::simulate, Command::manual, Command::completions};
constexpr Scope dealing{Command::menu, Command::play, Command::simulate};
constexpr Scope playing{Command::menu, Command::play, Command::resume};
constexpr Scope showing{Command::menu, Command::play, Command::resume, Command::replay};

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
    options.daily.clear();
    options.seed = parseNumber<Seed>(given.text);
    return options.seed.has_value();
}

bool setDaily(Options& options, Argument given) {
    if (!given.on) {
        options.seed = options.daily.empty() ? options.seed : std::nullopt;
        return set(options.daily, "");
    }
    options.daily = given.text.empty() ? timestamp().substr(0, dateLength) : given.text;
    options.seed = dailySeed(options.daily);
    return options.seed.has_value();
}

bool setSave(Options& options, Argument given) {
    options.record.reset();
    return set(options.save, given.on);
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
bool setNamed(Enum& target, Argument given, const std::array<std::string_view, 3>& names) {
    const auto found = std::find(names.begin(), names.end(), lowered(given.text));
    return found != names.end() && set(target, static_cast<Enum>(found - names.begin()));
}

constexpr auto table = std::to_array<Option>({
    {.name = "rows",
     .placeholder = "N",
     .game = "dinos",
     .scope = dealing,
     .kept = Kept::asShape,
     .usual = "15",
     .help = "the valley's height, 1 to 20 (default 15)",
     .accepts = "a whole number from 1 to 20",
     .apply = [](Options& o, Argument a) { return setNumber(o.valley.rows, a, 1, MAXROWS); }},
    {.name = "cols",
     .placeholder = "N",
     .game = "dinos",
     .scope = dealing,
     .kept = Kept::asShape,
     .usual = "18",
     .help = "the valley's width, 1 to 40 (default 18)",
     .accepts = "a whole number from 1 to 40",
     .apply = [](Options& o, Argument a) { return setNumber(o.valley.cols, a, 1, MAXCOLS); }},
    {.name = "dinos",
     .placeholder = "N",
     .game = "dinos",
     .scope = dealing,
     .kept = Kept::asShape,
     .usual = "100",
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
     .kept = Kept::asShape,
     .help = "easy, medium or hard, instead of being asked",
     .accepts = "e, m, h, easy, medium or hard",
     .apply = setLevel},
    {.name = "name",
     .placeholder = "NAME",
     .game = "dogforest",
     .scope = dealing,
     .kept = Kept::asNote,
     .help = "the dog's name (default fluffy)",
     .accepts = "1 to 40 characters of UTF-8 text with no control characters",
     .apply = setName},
    {.name = "debug",
     .kind = Kind::toggle,
     .game = "dogforest",
     .scope = dealing,
     .kept = Kept::asNote,
     .help = "show the traps",
     .apply = [](Options& o, Argument a) { return set(o.forest.debug, a.on); }},
    {.name = "fair",
     .kind = Kind::toggle,
     .game = "dogforest",
     .scope = dealing,
     .kept = Kept::asShape,
     .help = "deal only forests that can be won on the worst luck, by someone who knows where the "
             "traps are",
     .apply = [](Options& o, Argument a) { return set(o.forest.fair, a.on); }},
    {.name = "ask-level",
     .kind = Kind::action,
     .game = "dogforest",
     .scope = {},
     .kept = Kept::asNote,
     .help = "later rounds ask for their level",
     .apply =
         [](Options& o, Argument) {
             return set(o.forest.levelQuestion, dogforest::LevelQuestion::laterRounds);
         }},
    {.name = "seed",
     .placeholder = "N",
     .scope = dealing,
     .help = "deal the game of that number",
     .accepts = "a whole number from 0 to 18446744073709551615",
     .apply = setSeed},
    {.name = "daily",
     .kind = Kind::optionalValue,
     .placeholder = "[DATE]",
     .scope = {Command::menu, Command::play},
     .kept = Kept::asNote,
     .excludes = "seed",
     .help = "deal everyone's game for today (UTC), or that date",
     .accepts = "a date such as 2026-12-25",
     .apply = setDaily},
    {.name = "resume",
     .kind = Kind::action,
     .scope = {Command::menu, Command::play},
     .excludes = "rows cols dinos mini level name debug fair seed daily record auto bot",
     .help = "go on with the latest unfinished game",
     .apply = [](Options& o, Argument) { return set(o.resume, true); }},
    {.name = "record",
     .placeholder = "FILE",
     .scope = {Command::play},
     .help = "record to that new file, from a pipe too",
     .accepts = "the name of a new file",
     .apply = [](Options& o, Argument a) { return !a.text.empty() && set(o.record, a.text); }},
    {.name = "save",
     .kind = Kind::toggle,
     .scope = playing,
     .help = "record games played on a terminal, as by default; --no-save does not",
     .apply = setSave},
    {.name = "check",
     .kind = Kind::action,
     .scope = {Command::replay},
     .help = "only verify the recording and print its result",
     .apply = [](Options& o, Argument) { return set(o.check, true); }},
    {.name = "coach",
     .kind = Kind::toggle,
     .scope = playing,
     .help = "show a hint at every turn",
     .apply = [](Options& o, Argument a) { return set(o.coach, a.on); }},
    {.name = "auto",
     .kind = Kind::toggle,
     .scope = {Command::menu, Command::play},
     .help = "watch a bot play one game",
     .apply = [](Options& o, Argument a) { return set(o.automatic, a.on); }},
    {.name = "bot",
     .placeholder = "random|careful|best",
     .scope = dealing,
     .kept = Kept::asNote,
     .help = "the bot that plays (default best)",
     .accepts = "random, careful or best",
     .apply = [](Options& o,
                 Argument a) { return setNamed(o.bot, a, botNames) && set(o.automatic, true); }},
    {.name = "games",
     .placeholder = "N",
     .scope = {Command::simulate},
     .help = "how many games, with seeds counting up (default 1000)",
     .accepts = "a whole number from 1 to 1000000000000",
     .apply =
         [](Options& o, Argument a) {
             return setNumber<std::uint64_t>(o.games, a, 1, 1'000'000'000'000);
         }},
    {.name = "threads",
     .placeholder = "N",
     .scope = {Command::simulate},
     .help = "how many threads (default: one on each core)",
     .accepts = "a whole number from 1 to 1024",
     .apply = [](Options& o, Argument a) { return setNumber(o.threads, a, 1, 1024); }},
    {.name = "json",
     .kind = Kind::toggle,
     .scope = {Command::simulate},
     .help = "print the result as JSON",
     .apply = [](Options& o, Argument a) { return set(o.json, a.on); }},
    {.name = "keys",
     .kind = Kind::toggle,
     .scope = playing,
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

bool Option::isFor(const GameEntry* entry) const {
    return game.empty() || entry == nullptr || entry->name == game;
}

std::span<const Option> optionTable() {
    return table;
}

} // namespace wilds
