#include "recording/Logbook.hpp"

#include "core/text.hpp"
#include "core/unicode.hpp"
#include "platform/files.hpp"

#include <fstream>

namespace wilds {
namespace {

std::filesystem::path logbookFile(std::string_view name) {
    return platform::stateFolder() / Logbook::folder / concat(name, ".txt");
}

/// The line's words as far as its time, if it has one. The rest stays in `line`.
Logbook::Entry takeEntry(std::string_view& line) {
    Logbook::Entry entry{std::string(takeWord(line)), {}, ""};
    while (entry.when.empty() && !line.empty()) {
        const std::string_view word = takeWord(line);
        if (orderOf(word) != 0) {
            entry.when = word;
        } else {
            entry.words.emplace_back(word);
        }
    }
    return entry;
}

/// Whether it is the start of an entry, which ends before that says all.
bool isStartOfEntry(std::string_view line, std::size_t mostWords) {
    const Logbook::Entry entry = takeEntry(line);
    return parseNumber<Seed>(entry.number) && entry.when.empty() &&
           entry.words.size() <= mostWords + 1; // the last may be a part of the time
}

bool readEntry(std::string_view line, std::size_t mostWords, const Logbook::Take& take) {
    const Logbook::Entry entry = takeEntry(line);
    return !entry.words.empty() && entry.words.size() <= mostWords && !entry.when.empty() &&
           line.empty() && take(entry);
}

} // namespace

Logbook::Ending Logbook::parse(std::string_view text, const Take& take) const {
    const auto isCutShort = [&](std::string_view line) {
        return concat(format, ' ', version).starts_with(line) || isStartOfEntry(line, mostWords);
    };
    int present = 0;
    Lines lines(text);
    for (; !lines.line().empty() && !lines.dropIfTorn(isCutShort); lines.advance()) {
        const std::string line = lowered(lines.line());
        // Two terminals that begin a file at once may both write this line.
        if (const std::optional<std::string_view> its = lines.after(format)) {
            present = parseNumber<int>(*its).value_or(0);
            if (present < 1 || present > version) {
                lines.fail("format version " + excerpt(*its) + " needs a newer Wilds");
            }
        } else if (present == 0) {
            lines.fail(concat("this is not a file of ", holds, "; it starts with ",
                              excerpt(lines.line())));
        } else if (!readEntry(line, mostWords, take)) {
            lines.fail(concat("expected ", expected, ", but found ", excerpt(line)));
        }
    }
    return {lines.end(), present};
}

Logbook::Ending Logbook::load(std::string_view name, const Take& take) const {
    const std::filesystem::path file = logbookFile(name);
    std::error_code ignored;
    return aboutFile(file,
                     [&] { return parse(exists(file, ignored) ? readText(file) : "", take); });
}

void Logbook::add(std::string_view name, std::string_view numberAndWords, const Take& take) const {
    const Ending ending = load(name, take);
    const FileEnd& end = ending.file;
    const std::string heading = ending.version < version ? concat(format, ' ', version, '\n') : "";
    const std::filesystem::path file = logbookFile(name);
    aboutFile(file, [&] {
        platform::makePrivateFolder(file.parent_path());
        if (end.tornLine) {
            resize_file(file, end.soundBytes);
        }
        // One write at the end of the file needs no lock, and overwrites no other terminal's line.
        std::ofstream out(file, std::ios::app | std::ios::binary);
        out << concat(end.endsLine ? "" : "\n", heading, numberAndWords, ' ', timestamp(), '\n');
        if (!out.flush()) {
            throw std::system_error(errno, std::generic_category());
        }
    });
}

} // namespace wilds
