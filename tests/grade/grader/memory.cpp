#include "grader/memory.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <map>
#include <optional>
#include <set>

namespace grader {
namespace {

enum class Misuse {
    noReturn,
    afterDelete,
    deletedTwice,
    neverMade,
    afterBlock,
    endlessCalls,
    outside,
    wildPointer,
    unsetVariable,
    tooLarge,
    byZero,
    outsideContainer,
    madeUnset,
    other
};

/// In the order of Misuse.
constexpr std::array misuseWords{"ends a function without returning a value",
                                 "uses an object after it was deleted",
                                 "deletes an object that was already deleted",
                                 "deletes something that was not made with new",
                                 "uses a local variable after its block has ended",
                                 "calls functions that call each other without end",
                                 "reads or writes outside an array",
                                 "uses a pointer that is null, or that points to no object",
                                 "uses a variable that was never given a value",
                                 "makes a number that is too large for its type",
                                 "divides by zero",
                                 "uses a vector, a string or the like outside its bounds",
                                 "makes a variable that is used before it is given a value",
                                 "does something undefined: "};

/// Words of a report, and what they mean. The first that fits is used.
const std::vector<std::pair<std::string, Misuse>> meanings{
    {"missing return", Misuse::noReturn},
    {"use-after-free", Misuse::afterDelete},
    {"double-free", Misuse::deletedTwice},
    {"attempting free", Misuse::neverMade},
    {"stack-use-after", Misuse::afterBlock},
    {"stack-overflow", Misuse::endlessCalls},
    {"-buffer-", Misuse::outside},
    {"insufficient space", Misuse::outside},
    {"null pointer", Misuse::wildPointer},
    {"misaligned", Misuse::wildPointer},
    {"SEGV", Misuse::wildPointer},
    {"BUS", Misuse::wildPointer},
    {"not a valid value", Misuse::unsetVariable},
    {"integer overflow", Misuse::tooLarge},
    {"division by zero", Misuse::byZero},
    {"FPE", Misuse::byZero}};

struct Error {
    Misuse misuse;
    std::string report{}; ///< the sanitizer's own words, for one that we have none for
    int arraySize = 0;    ///< if it is known
    std::string index{};  ///< such as "index 20"

    std::string inWords() const {
        return misuseWords.at(static_cast<std::size_t>(misuse)) + report +
               (arraySize > 0 ? ", whose indexes go from 0 to " + std::to_string(arraySize - 1)
                              : "");
    }
};

Error errorIn(const std::string& report) {
    // Such as: index 20 out of bounds for type 'char [20][20]'
    if (contains(report, "out of bounds for type") && contains(report, "[")) {
        return {Misuse::outside, "", std::atoi(report.c_str() + report.find('[') + 1)};
    }
    for (const auto& [words, misuse] : meanings) {
        if (contains(report, words)) {
            return {misuse};
        }
    }
    return {Misuse::other, report.substr(0, report.find(" 0x"))};
}

struct Errors {
    std::map<Place, Error> placed; ///< the first at each line, since any other follows from it
    std::set<std::string> unplaced;

    void add(const std::optional<Place>& place, const Error& error) {
        if (place) {
            placed.emplace(*place, error);
        } else {
            unplaced.insert(error.inWords());
        }
    }
};

void readReports(const std::string& text, const Files& files, Errors& errors) {
    const std::string address = "ERROR: AddressSanitizer: ";
    const std::string undefined = "runtime error: ";
    std::optional<Error> open; // the one whose stack is being read
    bool inStack = false;
    for (const std::string& line : linesOf(text)) {
        if (const std::size_t at = line.find(undefined); at != std::string::npos) {
            const std::string report = line.substr(at + undefined.size());
            Error error = errorIn(report);
            error.index =
                report.rfind("index ", 0) == 0 ? report.substr(0, report.find(" out")) : "";
            errors.add(placeIn(line.substr(0, at), files), error);
        } else if (contains(lowered(line), "assertion") && containsAny(line, {"c++", "libcxx"})) {
            open = {Misuse::outsideContainer};
        } else if (contains(line, address) && !containsAny(line, {"ABRT", "ILL", "TRAP"})) {
            open = errorIn(line.substr(line.find(address) + address.size()));
        } else if (open) {
            const bool isFrame = contains(line, "    #");
            const std::optional<Place> place = isFrame ? placeIn(line, files) : std::nullopt;
            const bool isOver = place || (inStack && !isFrame);
            inStack = isFrame && !isOver;
            if (isOver) {
                errors.add(place, *open);
                open.reset();
            }
        }
    }
    if (open) {
        errors.add(std::nullopt, *open);
    }
}

/// An unset variable makes safe lines go wrong in the trials that pass with zeros. Even in one that
/// passed at once, it may have been the wild pointer, or the source of the bad value.
void forgiveConsequences(const Trials& trials, const Files& files, Errors& errors) {
    for (const Trial& trial : trials.all) {
        const bool passesWithZeros = trial.withZeros && trial.withZeros->keepsPoints();
        Errors reported;
        readReports(trial.first.reports, files, reported);
        for (const auto& [place, error] : reported.placed) {
            const bool isGarbage =
                error.misuse == Misuse::wildPointer || error.misuse == Misuse::unsetVariable;
            if (trial.withZeros ? passesWithZeros && error.misuse != Misuse::noReturn : isGarbage) {
                errors.placed.erase(place);
            }
        }
    }
    errors.unplaced.clear();
}

/// One mistake often shows on several lines of a file, so those are told together.
std::string described(const std::map<Place, Error>& placed, const Files& files) {
    std::vector<std::string> entries;
    std::map<std::tuple<std::string, Misuse, std::string>, std::size_t> entryOf;
    std::map<std::size_t, std::string> others;
    for (const auto& [place, error] : placed) {
        const std::vector<std::string> lines = linesOf(files.at(place.file));
        if (place.line < 1 || place.line > static_cast<int>(lines.size())) {
            continue;
        }
        const std::string gist = error.report.substr(0, error.report.find(','));
        const auto [entry, isNew] =
            entryOf.try_emplace({place.file, error.misuse, gist}, entries.size());
        if (isNew) {
            const std::string& line = lines[static_cast<std::size_t>(place.line - 1)];
            const std::string code =
                line.substr(std::min(line.find_first_not_of(" \t"), line.size()), 120);
            entries.push_back(place.file + ", line " + std::to_string(place.line) + ' ' +
                              error.inWords() +
                              (error.index.empty() ? "" : ". It used " + error.index) + ".\n" +
                              (error.misuse == Misuse::noReturn ? "" : "  " + code + '\n'));
        } else {
            others[entry->second] += ", " + std::to_string(place.line);
        }
    }
    std::string text;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        text += entries[i] +
                (others.count(i) > 0
                     ? "  Other lines of that file do it too:" + others[i].substr(1) + ".\n"
                     : "");
    }
    return text;
}

} // namespace

std::string memoryErrorsIn(const Trials& trials, const std::optional<UnsetSign>& sign,
                           const Files& files) {
    Errors errors;
    for (const Trial& trial : trials.all) {
        if (trial.withZeros) {
            readReports(trial.withZeros->reports, files, errors);
        }
        readReports(trial.first.reports, files, errors);
    }
    std::string text;
    const bool isUnexplained = errors.placed.empty() && errors.unplaced.empty();
    if (sign && (sign->isAlone || isUnexplained || !trials.culprits.empty())) {
        text =
            "The program " + Error{Misuse::unsetVariable}.inWords() +
            ", and works only if that happens to hold 0. With another value, this went wrong:\n" +
            sign->why + '\n';
        forgiveConsequences(trials, files, errors);
        for (const auto& [place, name] : trials.culprits) {
            errors.placed.insert_or_assign(place, Error{Misuse::madeUnset});
        }
    }
    text += described(errors.placed, files);
    // Beside an error that has a line, one that has none is most likely the same.
    if (errors.placed.empty()) {
        for (const std::string& what : errors.unplaced) {
            text += "The program " + what + ".\n";
        }
    }
    return text;
}

} // namespace grader
