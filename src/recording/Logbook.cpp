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

/// Whether it is the start of an entry, which ends before that says all.
bool isStartOfEntry(std::string_view line) {
    const bool hasNumber = parseNumber<Seed>(takeWord(line)).has_value();
    takeWord(line);
    const bool hasTime = orderOf(takeWord(line)) != 0;
    return hasNumber && !hasTime && line.empty();
}

bool readEntry(std::string_view line, const Logbook::Take& take) {
    Logbook::Entry entry;
    entry.number = takeWord(line);
    entry.word = takeWord(line);
    entry.when = takeWord(line);
    return orderOf(entry.when) != 0 && takeWord(line).empty() && take(entry);
}

} // namespace

FileEnd Logbook::parse(std::string_view text, const Take& take) const {
    const auto isCutShort = [&](std::string_view line) {
        return concat(format, ' ', version).starts_with(line) || isStartOfEntry(line);
    };
    bool hasVersion = false;
    Lines lines(text);
    for (; !lines.line().empty() && !lines.dropIfTorn(isCutShort); lines.advance()) {
        const std::string line = lowered(lines.line());
        // Two terminals that begin a file at once may both write this line.
        if (const std::optional<std::string_view> its = lines.after(format)) {
            if (parseNumber<int>(*its) != version) {
                lines.fail("format version " + excerpt(*its) + " needs a newer Wilds");
            }
            hasVersion = true;
        } else if (!hasVersion) {
            lines.fail(concat("this is not a file of ", holds, "; it starts with ",
                              excerpt(lines.line())));
        } else if (!readEntry(line, take)) {
            lines.fail(concat("expected ", expected, ", but found ", excerpt(line)));
        }
    }
    return lines.end();
}

FileEnd Logbook::load(std::string_view name, const Take& take) const {
    const std::filesystem::path file = logbookFile(name);
    std::error_code ignored;
    return aboutFile(file,
                     [&] { return parse(exists(file, ignored) ? readText(file) : "", take); });
}

void Logbook::add(std::string_view name, std::string_view numberAndWord, const Take& take) const {
    bool isFirst = true;
    const FileEnd end = load(name, [&](const Entry& entry) {
        isFirst = false;
        return take(entry);
    });
    const std::filesystem::path file = logbookFile(name);
    aboutFile(file, [&] {
        platform::makePrivateFolder(file.parent_path());
        if (end.tornLine) {
            resize_file(file, end.soundBytes);
        }
        // One write at the end of the file needs no lock, and overwrites no other terminal's line.
        std::ofstream out(file, std::ios::app | std::ios::binary);
        out << concat(end.endsLine ? "" : "\n", isFirst ? concat(format, ' ', version, '\n') : "",
                      numberAndWord, ' ', timestamp(), '\n');
        if (!out.flush()) {
            throw std::system_error(errno, std::generic_category());
        }
    });
}

} // namespace wilds
