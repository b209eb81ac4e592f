// The options that belong to no game, and what they mean.

#include "cli/Request.hpp"
#include "core/text.hpp"
#include "recording/format.hpp"

#include <map>

namespace wilds {
namespace {

using Kind = Option::Kind;

/// In the order of ColourUse.
constexpr std::array<Choice, 3> colourChoices{
    {{"auto", "auto"}, {"always", "always"}, {"never", "never"}}};

std::optional<std::string> readPath(std::string_view text) {
    if (text.empty()) {
        return std::nullopt;
    }
    return std::string(text); // its spaces are part of it
}

/// Whether `flag` leaves no say to one that came before it.
bool overrides(const Flag& flag, const Flag& earlier) {
    // Each pair is a flag, and the name of the option that it overrides.
    constexpr auto pairs =
        std::to_array<std::array<std::string_view, 2>>({{"--no-save", "record"},
                                                        {"--no-auto", "bot"},
                                                        {"--no-keys", "keyset"},
                                                        {"--plain", "describe"},
                                                        {"--describe", "plain"}});
    const std::string_view name = earlier.option->name;
    const std::string spelling = flag.spelling();
    const std::vector<Setting>& implied = flag.option->standsFor;
    if (spelling == "--save" && name == "record") {
        return earlier.isDefault && !flag.isDefault; // side by side, the two agree
    }
    return flag.option == earlier.option || conflict(flag, earlier) || conflict(earlier, flag) ||
           std::count(pairs.begin(), pairs.end(), std::array{std::string_view(spelling), name}) >
               0 ||
           (flag.on && flag.owner == earlier.owner &&
            std::any_of(implied.begin(), implied.end(),
                        [&](const Setting& setting) { return setting.name == name; }));
}

/// For an enum that lists its values in the order of `choices`.
template <typename Enum>
std::optional<Enum> chosen(std::span<const Choice> choices, std::string_view name) {
    const std::optional<Answer> answer = Question{"", choices, ""}.match(name);
    return answer ? std::optional(static_cast<Enum>(*answer)) : std::nullopt;
}

} // namespace

std::span<const Option> programOptions() {
    static const std::vector<Option> options{
        numberOption("seed", "deal the game of that number", {0, UINT64_MAX}, std::nullopt),
        dailyOption(),
        {.name = "resume", .kind = Kind::action, .help = "go on with the latest unfinished game"},
        {.name = "record",
         .kind = Kind::value,
         .help = "record to that new file, from a pipe too",
         .placeholder = "FILE",
         .accepts = "the name of a new file",
         .read = readPath},
        {.name = "save",
         .help = "record games played on a terminal, as by default; --no-save does not"},
        {.name = "check",
         .kind = Kind::action,
         .help = "only verify the recording and print its result"},
        {.name = "coach", .help = "show a hint at every turn"},
        {.name = "auto", .help = "watch a bot play one game"},
        choiceOption("bot", "the bot that plays (default best)", botChoices),
        choiceOption("against", "a bot to compare it with, on the same seeds", botChoices),
        numberOption("games",
                     "how many games a bot plays, with seeds counting up (simulate's default is " +
                         std::to_string(usualGames) + ')',
                     {1, 1'000'000'000'000}, std::nullopt),
        numberOption("threads", "how many threads (default: one on each core)", {1, 1024},
                     std::nullopt),
        {.name = "json", .help = "speak JSON, for a script or a bot of your own"},
        {.name = "keys", .help = "play with single key presses"},
        choiceOption("keyset", "the letters that move; implies --keys", keysetChoices),
        {.name = "ascii", .help = "draw in ASCII, where lines and blocks come out too wide"},
        choiceOption("color", "whether a terminal gets colour; auto honours NO_COLOR",
                     colourChoices),
        {.name = "plain", .help = "the assignments' own display, as a pipe gets it"},
        {.name = "describe", .help = "sentences in place of a board, for screen readers"},
        {.name = "help", .kind = Kind::action, .help = "show the help"},
        {.name = "version", .kind = Kind::action, .help = "show the version"}};
    return options;
}

bool conflict(const Flag& flag, const Flag& other) {
    const std::string_view name = other.option->name;
    if (!other.on) {
        return false;
    }
    if (flag.spelling() == "--resume") { // the recording says how the game was dealt
        return other.owner != nullptr || hasWord("seed daily record auto bot games", name);
    }
    if (flag.spelling() == "--json") { // simulate, which takes --bot, takes none of these
        return hasWord("auto plain describe", name);
    }
    return flag.spelling() == "--daily" && name == "seed";
}

void Request::add(const Flag& flag) {
    for (const Flag& earlier : flags) {
        const bool restated =
            flag.option == earlier.option && (!flag.on || flag.value == earlier.value);
        if (overrides(flag, earlier) && earlier.on && !earlier.isDefault && !restated) {
            overridden.push_back(earlier.spelling() + " has no effect, since " + flag.spelling() +
                                 " comes after it.");
        }
    }
    std::erase_if(flags, [&](const Flag& earlier) { return overrides(flag, earlier); });
    flags.push_back(flag);

    std::map<std::string, std::string> given; // a value that is not given comes out empty
    for (const Flag& standing : flags) {
        given[standing.spelling()] = standing.value;
    }
    help = given.contains("--help");
    version = given.contains("--version");
    daily = given["--daily"];
    seed = daily.empty() ? parseNumber<Seed>(given["--seed"]) : dailySeed(daily);
    plain = given.contains("--plain");
    describe = given.contains("--describe");
    colour = chosen<ColourUse>(colourChoices, given["--color"]).value_or(ColourUse::automatic);
    ascii = given.contains("--ascii");
    keys = given.contains("--keys") || given.contains("--keyset");
    keyset = chosen<Keyset>(keysetChoices, given["--keyset"]).value_or(Keyset::udlr);
    resume = given.contains("--resume");
    save = !declines("save");
    record = given.contains("--record") ? std::optional(given["--record"]) : std::nullopt;
    check = given.contains("--check");
    coach = given.contains("--coach");
    bot = chosen<BotKind>(botChoices, given["--bot"]);
    rival = chosen<BotKind>(botChoices, given["--against"]);
    watch = given.contains("--auto") || bot;
    games = parseNumber<std::uint64_t>(given["--games"]);
    threads = parseNumber<int>(given["--threads"]).value_or(0);
    json = given.contains("--json");
}

bool Request::stands(std::string_view spelling) const {
    return std::any_of(flags.begin(), flags.end(),
                       [&](const Flag& flag) { return flag.spelling() == spelling; });
}

std::vector<Setting> Request::settings() const {
    std::vector<Setting> all;
    for (const Flag& flag : flags) {
        if (flag.owner != game || !flag.on) {
            continue;
        }
        for (const Setting& setting : flag.option->standsFor) {
            put(all, setting);
        }
        if (flag.option->standsFor.empty()) {
            put(all, {std::string(flag.option->name), flag.value});
        }
    }
    return all;
}

} // namespace wilds
