#include "recording/Recording.hpp"

#include "core/lists.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"

namespace wilds {
namespace {

constexpr std::size_t checkLength = 8;
constexpr std::size_t mostParameters = 64;

/// False unless it is one of the lines that lower a game's credit.
bool readCredit(std::string_view line, Credit& credit) {
    if (line.size() > std::max({assistedLine.size(), practiceLine.size(), botLine.size()})) {
        return false; // as most lines are
    }
    const std::string word = lowered(line);
    credit.merge({.practice = word == practiceLine,
                  .assisted = word == assistedLine,
                  .bot = std::string(word == botLine ? customBot : "")});
    return word == practiceLine || word == assistedLine || word == botLine;
}

void readVersion(Lines& lines) {
    if (lines.line().empty()) {
        lines.fail("the file is empty");
    }
    const auto version = parseNumber<int>(lines.after(formatName).value_or(""));
    if (!version || *version < 1) {
        lines.fail("this is not a Wilds recording; it starts with " + excerpt(lines.line()));
    }
    if (*version > formatVersion) {
        lines.fail("format version " + std::to_string(*version) + " needs a newer Wilds");
    }
    lines.advance();
}

/// Gives the deal what an option of the header says. Throws UsageError.
void readOption(const DealParameter& written, const GameEntry& game, Deal& deal) {
    const Option* option = findOption(game.options, written.name);
    const std::string value = lowered(written.value);
    if (option != nullptr && option->standsFor.empty()) {
        put(deal.parameters, option->parameterFor(written.value));
    } else if (written.name == dailyName) {
        deal.day = dayOf(value);
        if (!deal.day) {
            throw UsageError("expected a date such as 2026-12-25, not " + excerpt(value));
        }
    } else if (written.name == practiceLine && value.empty()) {
        deal.practice = true;
    } else if (written.name == botLine) {
        if (value != customBot && !contains(namesOf(botChoices), value)) {
            throw UsageError("the bot " + excerpt(value) +
                             " is unknown; it may need a newer Wilds");
        }
        deal.bot = value;
    } else {
        throw UsageError("the option " + excerpt(trimmed(written.name + ' ' + written.value)) +
                         " is unknown; it may need a newer Wilds");
    }
}

void readHeader(Lines& lines, Recording& recording, Games games) {
    readVersion(lines);
    recording.deal.game = lowered(lines.expect("game"));
    recording.entry = findGame(games, recording.deal.game);
    if (recording.entry == nullptr) {
        lines.fail("the game " + excerpt(recording.deal.game) + " is unknown");
    }
    lines.advance();
    Deal written = recording.deal; // the checks cover the parameters as the file spells them
    for (; auto option = lines.after("option"); lines.advance()) {
        if (written.parameters.size() == mostParameters) {
            lines.fail("there are too many options");
        }
        const std::string name = lowered(takeWord(*option));
        DealParameter& parameter =
            written.parameters.emplace_back(DealParameter{name, std::string(*option)});
        parameter.isLabel = recording.entry->effectOf(parameter) == Option::Effect::label;
        if (parameter.isLabel && parameter.value.empty()) {
            parameter.value = noBreakSpace; // it was nothing but those, and tidying took them away
        }
        try {
            readOption(parameter, *recording.entry, recording.deal);
        } catch (const UsageError& error) {
            lines.fail(error.what());
        }
    }
    try {
        recording.entry->check(recording.deal);
    } catch (const UsageError& error) {
        lines.fail(error.what());
    }
    const auto seed = parseNumber<Seed>(lines.expect("seed"));
    if (!seed) {
        lines.fail("the seed is not a whole number below 2^64");
    }
    written.seed = recording.deal.seed = *seed;
    lines.advance();
    recording.date = lowered(lines.expect("date"));
    recording.begun = recording.lastPlayed = orderOf(recording.date);
    recording.credit.merge(recording.entry->creditOf(recording.deal));
    lines.advance();

    recording.composer.header(written, recording.date);
}

std::vector<std::string> wordsIn(std::string_view line) {
    std::vector<std::string> words;
    while (!line.empty()) {
        words.push_back(lowered(takeWord(line)));
    }
    return words;
}

/// How many words a whole line has, with its check, if it starts with that one.
std::size_t wordsOnLineOf(std::string_view first) {
    if (first == "result") {
        return 7;
    }
    return first == "undo" ? 3 : 2;
}

/// Whether this could be the start of one line. Only that may be dropped, since anything longer may
/// hold moves.
bool isCutShort(std::string_view line) {
    const std::vector<std::string> words = wordsIn(line);
    const std::string& first = words[0];
    if (first == orderKeyword) {
        return words.size() == 1 || (words.size() == 2 && parseNumber<Order>(words[1]));
    }
    const std::size_t whole = wordsOnLineOf(first);
    const auto isShort = [](const std::string& word) { return word.size() < checkLength; };
    return words.size() <= whole && std::all_of(words.begin(), words.end(), isShort) &&
           first.find_first_of("0123456789") == std::string::npos;
}

/// Returns the line as we would have written it. That is empty if it cannot be either.
std::string readUndoOrResult(const std::vector<std::string>& words, const Lines& lines,
                             Recording& recording) {
    const auto number = [&](std::size_t place) {
        return parseNumber<int>(words[place]).value_or(0);
    };
    if (words.size() != wordsOnLineOf(words[0])) {
        return "";
    }
    if (words[0] == "result") {
        recording.outcome = Outcome{words[1] == "won", number(3), number(5)};
        recording.resultLine = lines.number();
        return recording.composer.result(*recording.outcome);
    }
    if (words[0] != "undo" || indexOf(number(1)) > recording.steps.size()) {
        return "";
    }
    if (recording.outcome && recording.credit.isUnhelped()) {
        recording.undoneOutcome = recording.outcome;
        recording.undoneSteps = recording.steps;
    }
    recording.steps.resize(recording.steps.size() - indexOf(number(1)));
    recording.outcome.reset();
    recording.credit.assisted = true;
    ++recording.answers;
    return recording.composer.undo(indexOf(number(1)));
}

/// False if the line's check does not hold.
bool readEntry(const Lines& lines, Recording& recording) {
    std::string_view rest = lines.line().substr(0, Lines::longest);
    std::string word = lowered(takeWord(rest));
    if (const auto order = word == orderKeyword ? parseNumber<Order>(rest) : std::nullopt) {
        if (recording.links.empty()) {
            recording.begun = *order;
        }
        recording.lastPlayed = *order;
        return true;
    }
    if (rest.size() < checkLength) {
        return false;
    }
    const auto check = parseNumber<std::uint32_t>(rest.substr(rest.size() - checkLength), 16);
    recording.links.push_back(static_cast<std::uint16_t>(check.value_or(0)));
    if (rest.size() > checkLength) {
        const std::vector<std::string> words = wordsIn(lines.line().substr(0, Lines::longest));
        return wordsIn(readUndoOrResult(words, lines, recording)) == words;
    }
    const auto state = static_cast<StateCheck>(check.value_or(0) >> 16U);
    const bool holds = !recording.outcome && recording.composer.check(word, state) == check;
    recording.steps.push_back({std::move(word), state, static_cast<std::uint32_t>(lines.number())});
    ++recording.answers;
    return holds;
}

} // namespace

Recording parseRecording(std::string_view text, Games games) {
    Recording recording;
    Lines lines(text, [&](std::string_view line) { return readCredit(line, recording.credit); });
    readHeader(lines, recording, games);
    for (bool first = true; !lines.line().empty(); lines.advance(), first = false) {
        if (lines.dropIfTorn(isCutShort)) {
            break;
        }
        if (!readEntry(lines, recording)) {
            lines.fail(excerpt(lines.line()) + " fails its check, so it or " +
                       (first ? "the header" : "the line before") +
                       " was changed, or lines were run together");
        }
        if (recording.answers > mostAnswers) {
            lines.fail(answerLimitText());
        }
    }
    recording.end = lines.end();
    return recording;
}

} // namespace wilds
