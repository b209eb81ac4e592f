// The options that belong to no game. All that is true of one is said where it is declared.

#include "cli/flags.hpp"
#include "core/dates.hpp"
#include "core/lists.hpp"
#include "core/text.hpp"

namespace wilds {
namespace {

using Kind = Option::Kind;
using Id = Command::Id;

/// In the order of ColourUse.
constexpr std::array<Choice, 3> colourChoices{
    {{"auto", "auto"}, {"always", "always"}, {"never", "never"}}};

template <typename Member>
auto setsSwitch(Member Request::*member) {
    return [member](Request& request, const Flag& flag) { request.*member = flag.on; };
}

template <typename Member>
auto setsNumber(Member Request::*member) {
    return [member](Request& request, const Flag& flag) {
        request.*member = parseNumber<std::uint64_t>(flag.value);
    };
}

/// For an enum that lists its values in the order of `choices`.
template <typename Enum>
Enum chosen(std::span<const Choice> choices, const Flag& flag) {
    return static_cast<Enum>(Question{"", choices, ""}.match(flag.value).value());
}

std::string_view needsScreen(const Request& request) {
    return request.presentation() == Presentation::fullScreen ? "" : "without the full screen";
}

std::vector<Id> commandsWithBoard() {
    return {Id::home, Id::play, Id::learn, Id::puzzles, Id::resume, Id::replay, Id::review};
}

ProgramOptions gameAndFileOptions() {
    const auto setDaily = [](Request& request, const Flag& flag) {
        if (flag.on) {
            request.day = dayOf(flag.value);
            request.seed = dailySeed(*request.day);
        }
    };
    const auto readDate = [](std::string_view text) {
        const auto day = trimmed(text).empty() ? today() : dayOf(trimmed(text));
        return day ? std::optional(dateOf(*day)) : std::nullopt;
    };
    const auto readPath = [](std::string_view text) { // its spaces are part of it
        return text.empty() ? std::nullopt : std::optional<std::string>(text);
    };
    const auto needsTerminal = [](const Request& request) -> std::string_view {
        const bool saves = request.record || request.onTerminal;
        return saves ? "" : "without a terminal; --record works anywhere";
    };
    std::vector coached = commandsWithBoard();
    std::erase(coached, Id::puzzles);
    return {
        {numberOption("seed", "deal the game of that number", {0, UINT64_MAX}, std::nullopt),
         {{Id::home, Id::play, Id::puzzles, Id::simulate},
          setsNumber(&Request::seed),
          OptionRole::seed}},
        {{.name = "daily",
          .kind = Kind::optionalValue,
          .help = "deal everyone's game for today, or that date",
          .placeholder = "[DATE]",
          .accepts = "a date such as 2026-12-25",
          .read = readDate},
         {.commands = {Id::home, Id::play, Id::puzzles},
          .apply = setDaily,
          .role = OptionRole::seed,
          .excludes = {OptionRole::seed}}},
        {{.name = "resume", .kind = Kind::action, .help = "go on with the latest unfinished game"},
         {.commands = {Id::home, Id::play},
          .apply = setsSwitch(&Request::resume),
          .excludes = {OptionRole::seed, OptionRole::newGame, OptionRole::file, OptionRole::bot}}},
        {{.name = "record",
          .kind = Kind::value,
          .help = "record to that new file, from a pipe too",
          .placeholder = "FILE",
          .accepts = "the name of a new file",
          .read = readPath,
          .namesFile = true},
         {.commands = {Id::play},
          .apply = [](Request& request, const Flag& flag) { request.record = flag.value; },
          .role = OptionRole::file,
          .yieldsTo = "--no-save",
          .defaultYieldsTo = "--save"}},
        {{.name = "save",
          .help = "record games played on a terminal, as by default; --no-save does not"},
         {.commands = commandsWithBoard(),
          .apply = setsSwitch(&Request::save),
          .obstacle = needsTerminal}},
        {{.name = "check",
          .kind = Kind::action,
          .help = "only verify the recording and print its result"},
         {{Id::replay}, setsSwitch(&Request::check)}},
        {{.name = "coach", .help = "show a hint at every turn"},
         {coached, setsSwitch(&Request::coach)}}};
}

ProgramOptions botOptions() {
    constexpr Range manyGames{1, 1'000'000'000'000};
    const auto setBot = [](Request& request, const Flag& flag) {
        request.bot = chosen<BotKind>(botChoices, flag);
        request.watch = true;
    };
    const auto setRival = [](Request& request, const Flag& flag) {
        request.rival = chosen<BotKind>(botChoices, flag);
    };
    return {
        {{.name = "auto", .help = "watch a bot play one game"},
         {{Id::home, Id::play}, setsSwitch(&Request::watch), OptionRole::bot}},
        {choiceOption("bot", "the bot that plays (default best)", botChoices),
         {.commands = {Id::home, Id::play, Id::simulate},
          .apply = setBot,
          .role = OptionRole::bot,
          .yieldsTo = "--no-auto"}},
        // As defaults, the next two are meant for simulations. They must not hand a game to a bot.
        {{.name = "json", .help = "speak JSON with a bot of your own"},
         {.commands = {Id::play},
          .apply = setsSwitch(&Request::json),
          .excludes = {OptionRole::bot, OptionRole::lineDisplay},
          .typedOnly = true}},
        {numberOption("games", "how many games your bot plays, with seeds counting up", manyGames,
                      std::nullopt),
         {.commands = {Id::play},
          .apply = setsNumber(&Request::games),
          .role = OptionRole::newGame,
          .needs = "--json",
          .typedOnly = true}},
        {choiceOption("against", "a bot to compare it with, on the same seeds", botChoices),
         {{Id::simulate}, setRival}},
        {numberOption("games", "how many games, with seeds counting up", manyGames, usualGames),
         {{Id::simulate}, setsNumber(&Request::games)}},
        {numberOption("threads", "how many threads (default: one on each core)", {1, 1024},
                      std::nullopt),
         {{Id::simulate}, setsNumber(&Request::threads)}},
        {{.name = "json", .help = "print the result as JSON, for a script"},
         {{Id::simulate}, setsSwitch(&Request::json)}}};
}

ProgramOptions displayOptions() {
    const std::vector withBoard = commandsWithBoard();
    std::vector withText = withBoard;
    append(withText, {Id::list, Id::scores, Id::simulate});
    const auto setKeyset = [](Request& request, const Flag& flag) {
        request.keyset = chosen<Keyset>(keysetChoices, flag);
        request.keys = true;
    };
    const auto setColour = [](Request& request, const Flag& flag) {
        request.colour = chosen<ColourUse>(colourChoices, flag);
    };
    const auto colourNeedsScreen = [](const Request& request) {
        return request.colour == ColourUse::always ? needsScreen(request) : "";
    };
    return {
        {{.name = "keys", .help = "play with single key presses"},
         {.commands = withBoard, .apply = setsSwitch(&Request::keys), .obstacle = needsScreen}},
        {choiceOption("keyset", "the letters that move; implies --keys", keysetChoices),
         {.commands = withBoard,
          .apply = setKeyset,
          .yieldsTo = "--no-keys",
          .obstacle = needsScreen}},
        {{.name = "pictures", .help = "draw the pieces as emoji, where squares are wide enough"},
         {.commands = withBoard, .apply = setsSwitch(&Request::pictures), .obstacle = needsScreen}},
        {{.name = "ascii", .help = "draw in ASCII, where lines and blocks come out too wide"},
         {withBoard, setsSwitch(&Request::ascii)}},
        {choiceOption("color", "whether a terminal gets colour; auto honours NO_COLOR",
                      colourChoices),
         {.commands = withBoard, .apply = setColour, .obstacle = colourNeedsScreen}},
        {{.name = "plain", .help = "the assignments' own display, in place of the full screen"},
         {.commands = withText,
          .apply = setsSwitch(&Request::plain),
          .role = OptionRole::lineDisplay,
          .yieldsTo = "--describe"}},
        {{.name = "describe", .help = "sentences in place of a board, for screen readers"},
         {.commands = withText,
          .apply = setsSwitch(&Request::describe),
          .role = OptionRole::lineDisplay,
          .yieldsTo = "--plain"}},
        {{.name = "help", .kind = Kind::action, .help = "show the help"},
         {{}, setsSwitch(&Request::help)}},
        {{.name = "version", .kind = Kind::action, .help = "show the version"},
         {{}, setsSwitch(&Request::version)}}};
}

} // namespace

const ProgramOptions& programOptions() {
    static const ProgramOptions options = [] {
        ProgramOptions all = gameAndFileOptions();
        append(all, botOptions());
        append(all, displayOptions());
        return all;
    }();
    return options;
}

} // namespace wilds
