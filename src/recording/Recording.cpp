#include "recording/Recording.hpp"

#include "core/text.hpp"
#include "core/unicode.hpp"

namespace wilds {
namespace {

constexpr std::size_t checkLength = 8;
constexpr std::size_t longestLine = 256;
constexpr std::size_t mostSettings = 64;

bool isAssisted(std::string_view line) {
    return line.size() == assistedLine.size() && lowered(line) == assistedLine;
}

/// The lines of a recording that say something. It takes note of `assisted` lines and skips them.
class Lines {
public:
    Lines(std::string_view text, bool& assisted) : m_rest(withoutBom(text)), m_assisted(&assisted) {
        if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF") ||
            text.starts_with(std::string_view("w\0i\0", 4)) ||
            text.starts_with(std::string_view("\0w\0i", 4))) {
            throw RecordingError(1, "this is UTF-16; save it as UTF-8");
        }
        advance();
    }

    /// Empty at the end.
    std::string_view line() const { return m_line; }
    std::size_t number() const { return m_number; }
    /// The text from this line on.
    std::string_view remainder() const { return m_remainder; }
    bool lacksNewline() const { return m_rest.empty() && !m_remainder.ends_with('\n'); }

    void advance() {
        for (m_line = {}; m_line.empty() && !m_rest.empty(); ++m_number) {
            m_remainder = m_rest;
            m_line = trimmed(takeLine(m_rest));
            if (isAssisted(m_line)) {
                *m_assisted = true;
                m_line = {};
            }
        }
    }

    /// The rest of this line, if it starts with `keyword`.
    std::optional<std::string_view> after(std::string_view keyword) const {
        std::string_view rest = m_line.substr(0, longestLine);
        while (!keyword.empty()) {
            if (lowered(takeWord(rest)) != takeWord(keyword)) {
                return std::nullopt;
            }
        }
        return rest;
    }

    std::string_view expect(std::string_view keyword) const {
        const auto value = after(keyword);
        if (!value || value->empty()) {
            fail("expected the " + std::string(keyword) + ", but " +
                 (m_line.empty() ? "the file ends" : "found " + excerpt(m_line)));
        }
        return *value;
    }

    [[noreturn]] void fail(const std::string& cause) const {
        throw RecordingError(std::max<std::size_t>(m_number, 1), cause);
    }

private:
    std::string_view m_rest;
    std::string_view m_remainder;
    std::string_view m_line;
    std::size_t m_number = 0;
    bool* m_assisted;
};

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

/// The setting in its one spelling. Throws UsageError.
Setting checked(const Setting& setting, const GameEntry& game) {
    static const std::array ofAnyGame{dailyOption(), botOption()};
    const Option* option = findOption(game.options, setting.name);
    if (option == nullptr || !option->standsFor.empty()) {
        option = findOption(ofAnyGame, setting.name);
    }
    if (option == nullptr) {
        throw UsageError("the option " + excerpt(setting.name) +
                         " is unknown; it may need a newer Wilds");
    }
    return option->settingFor(setting.value);
}

Scribe readHeader(Lines& lines, Summary& summary, Games games) {
    readVersion(lines);
    summary.deal.game = lowered(lines.expect("game"));
    summary.entry = findGame(games, summary.deal.game);
    if (summary.entry == nullptr) {
        lines.fail("the game " + excerpt(summary.deal.game) + " is unknown");
    }
    lines.advance();
    Deal written = summary.deal; // the checks cover the settings as the file spells them
    for (; auto option = lines.after("option"); lines.advance()) {
        if (written.settings.size() == mostSettings) {
            lines.fail("there are too many options");
        }
        const std::string name = lowered(takeWord(*option));
        written.settings.push_back({name, std::string(*option)});
        try {
            put(summary.deal.settings, checked(written.settings.back(), *summary.entry));
        } catch (const UsageError& error) {
            lines.fail(error.what());
        }
    }
    try {
        summary.entry->check(summary.deal);
    } catch (const UsageError& error) {
        lines.fail(error.what());
    }
    const auto seed = parseNumber<Seed>(lines.expect("seed"));
    if (!seed) {
        lines.fail("the seed is not a whole number below 2^64");
    }
    written.seed = summary.deal.seed = *seed;
    lines.advance();
    summary.date = lowered(lines.expect("date"));
    lines.advance();

    Scribe scribe;
    scribe.header(*summary.entry, written, summary.date);
    return scribe;
}

/// A line after the header, in lower case and taken apart.
struct Entry {
    std::vector<std::string> words; ///< all but the check
    std::string check;

    explicit Entry(std::string_view line) {
        for (line = line.substr(0, longestLine); !line.empty();) {
            words.push_back(lowered(takeWord(line)));
        }
        if (words.size() > 1 && words.back().size() == checkLength) {
            check = std::move(words.back());
            words.pop_back();
        }
    }

    StateCheck state() const {
        return parseNumber<StateCheck>(check.substr(0, checkLength / 2), 16).value_or(0);
    }

    std::optional<Outcome> outcome() const {
        if (words.size() != 6 || words[0] != "result") {
            return std::nullopt;
        }
        return Outcome{words[1] == "won", parseNumber<int>(words[3]).value_or(0),
                       parseNumber<int>(words[5]).value_or(0)};
    }

    bool is(std::string_view composed) const {
        for (const std::string& word : words) {
            if (takeWord(composed) != word) {
                return false;
            }
        }
        return composed == check;
    }
};

/// A write that is cut short loses its newline and some of its check.
bool isTorn(const Lines& lines) {
    return lines.lacksNewline() && Entry(lines.line()).check.empty();
}

/// False if the line's check does not hold.
bool readEntry(const Entry& entry, const Lines& lines, Recording& recording) {
    if (const auto outcome = entry.outcome()) {
        recording.outcome = outcome;
        recording.resultLine = lines.number();
        return entry.is(recording.scribe.result(*outcome));
    }
    if (++recording.answers > mostAnswers) {
        lines.fail(answerLimitText());
    }
    if (entry.words[0] == "undo") {
        const std::size_t count = parseNumber<std::size_t>(entry.words.back()).value_or(0);
        if (count > recording.steps.size()) {
            return false;
        }
        recording.steps.resize(recording.steps.size() - count);
        recording.outcome.reset();
        recording.assisted = true;
        return entry.is(recording.scribe.undo(count));
    }
    recording.steps.push_back(
        {entry.words[0], entry.state(), static_cast<std::uint32_t>(lines.number())});
    return !recording.outcome && entry.is(recording.scribe.answer(entry.words[0], entry.state()));
}

} // namespace

Recording parseRecording(std::string_view text, Games games) {
    Recording recording;
    Lines lines(text, recording.assisted);
    recording.scribe = readHeader(lines, recording, games);
    for (bool first = true; !lines.line().empty(); lines.advance(), first = false) {
        if (isTorn(lines)) {
            recording.tornLine = lines.number();
            text.remove_suffix(lines.remainder().size());
            break;
        }
        if (!readEntry(Entry(lines.line()), lines, recording)) {
            lines.fail(excerpt(lines.line()) + " fails its check, so it or " +
                       (first ? "the header" : "the line before") + " was changed");
        }
    }
    recording.soundBytes = text.size();
    recording.endsLine = text.ends_with('\n');
    return recording;
}

Summary summarize(std::string_view text, Games games) {
    Summary summary;
    Lines lines(text, summary.assisted);
    const Scribe scribe = readHeader(lines, summary, games);
    Lines last = lines;
    for (; !lines.line().empty() && !isTorn(lines); lines.advance()) {
        last = lines;
        // An answer's line is shorter than an undo's, which spares nearly every comparison.
        summary.assisted |= lines.line().size() > checkLength + 6 && lines.after("undo");
    }
    const Entry entry(last.line());
    if (const auto outcome = entry.outcome(); outcome && !isTorn(last)) {
        if (scribe.sealOf(*outcome) != entry.state()) {
            last.fail("the result fails its check, so it or the header was changed");
        }
        summary.outcome = outcome;
    }
    return summary;
}

} // namespace wilds
