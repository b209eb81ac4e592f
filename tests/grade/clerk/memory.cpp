// From the sanitizers' reports to what a student is told: each error once, with its lines.

#include "clerk/Place.hpp"
#include "clerk/marks.hpp"

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <map>
#include <optional>
#include <set>

namespace clerk {
namespace {

const std::string outside = "reads or writes outside an array";
const std::string wildPointer = "uses a pointer that is null, or that points to no object";
const std::string noReturn = "is the end of a function that has not returned a value";
const std::string unsetVariable = "uses a variable that was never given a value";

/// Words of a report, and what they mean. The first that fits is used.
const std::vector<std::pair<std::string, std::string>> meanings{
    {"missing return", noReturn},
    {"use-after-free", "uses an object after it was deleted"},
    {"double-free", "deletes an object that was already deleted"},
    {"attempting free", "deletes something that was not made with new"},
    {"stack-use-after", "uses a local variable after its block has ended"},
    {"stack-overflow", "calls functions that call each other without end"},
    {"-buffer-", outside},
    {"insufficient space", outside},
    {"null pointer", wildPointer},
    {"misaligned", wildPointer},
    {"SEGV", wildPointer},
    {"BUS", wildPointer},
    {"not a valid value", unsetVariable},
    {"integer overflow", "makes a number that is too large for its type"},
    {"division by zero", "divides by zero"},
    {"FPE", "divides by zero"}};

std::string inPlainWords(const std::string& report) {
    // Such as: index 20 out of bounds for type 'char [20][20]'
    if (contains(report, "out of bounds for type") && contains(report, "[")) {
        const int size = std::atoi(report.c_str() + report.find('[') + 1);
        return size > 0 ? outside + ", whose indexes go from 0 to " + std::to_string(size - 1)
                        : outside;
    }
    for (const auto& [words, meaning] : meanings) {
        if (contains(report, words)) {
            return meaning;
        }
    }
    return "does something undefined: " + report.substr(0, report.find(" 0x"));
}

struct Error {
    std::string what;
    std::string detail{}; ///< such as the index
};

struct Errors {
    std::map<Place, Error> placed; ///< the first at each line, since any other follows from it
    std::set<std::string> unplaced;

    void add(const std::optional<Place>& place, const Error& error) {
        if (place) {
            placed.emplace(*place, error);
        } else {
            unplaced.insert(error.what);
        }
    }
};

void readReports(const std::string& text, Errors& errors) {
    const std::string address = "ERROR: AddressSanitizer: ";
    const std::string undefined = "runtime error: ";
    std::string open; // what the report says whose stack is being read
    bool inStack = false;
    for (const std::string& line : linesOf(text)) {
        if (const std::size_t at = line.find(undefined); at != std::string::npos) {
            const std::string report = line.substr(at + undefined.size());
            const bool hasIndex = report.compare(0, 6, "index ") == 0;
            errors.add(
                placeIn(line.substr(0, at)),
                {inPlainWords(report), hasIndex ? report.substr(0, report.find(" out")) : ""});
        } else if (contains(lowered(line), "assertion") &&
                   (contains(line, "c++") || contains(line, "libcxx"))) {
            open = "uses a vector, a string or the like outside its bounds";
        } else if (contains(line, address) && !contains(line, "ABRT") && !contains(line, "ILL") &&
                   !contains(line, "TRAP")) {
            open = inPlainWords(line.substr(line.find(address) + address.size()));
        } else if (!open.empty() && contains(line, "    #")) {
            inStack = true;
            if (const std::optional<Place> place = placeIn(line)) {
                errors.add(place, {open});
                open.clear();
                inStack = false;
            }
        } else if (inStack) {
            errors.add(std::nullopt, {open});
            open.clear();
            inStack = false;
        }
    }
    if (!open.empty()) {
        errors.add(std::nullopt, {open});
    }
}

/// The line at which the function around that one starts, as far as its layout tells.
int functionAround(const std::vector<std::string>& lines, int line) {
    for (; line > 1; --line) {
        const std::string& text = lines.at(static_cast<std::size_t>(line - 1));
        if (std::isalpha(static_cast<unsigned char>(text[0])) != 0 && contains(text, "(")) {
            break;
        }
    }
    return line;
}

/// One mistake often shows on several lines of a function, so those are told together.
std::string described(const std::map<Place, Error>& placed) {
    std::vector<std::string> entries;
    std::map<std::pair<Place, std::string>, std::size_t> entryOf;
    std::map<std::size_t, std::string> others;
    for (const auto& [place, error] : placed) {
        const std::vector<std::string> lines = linesOf(readText(sourceFolder + place.file));
        if (place.line < 1 || place.line > static_cast<int>(lines.size())) {
            continue;
        }
        const std::string kind = error.what.substr(0, error.what.find(','));
        const auto [entry, isNew] = entryOf.try_emplace(
            {{place.file, functionAround(lines, place.line)}, kind}, entries.size());
        if (isNew) {
            const std::string& line = lines[static_cast<std::size_t>(place.line - 1)];
            const std::string code =
                line.substr(std::min(line.find_first_not_of(" \t"), line.size()), 120);
            entries.push_back(place.file + ", line " + std::to_string(place.line) + ' ' +
                              error.what +
                              (error.detail.empty() ? "" : ". It used " + error.detail) + ".\n" +
                              (error.what == noReturn ? "" : "  " + code + '\n'));
        } else {
            others[entry->second] += ", " + std::to_string(place.line);
        }
    }
    std::string text;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        text += entries[i] +
                (others.count(i) > 0
                     ? "  Other lines of that function do it too:" + others[i].substr(1) + ".\n"
                     : "");
    }
    return text;
}

} // namespace

std::string memoryErrors(const std::optional<UnsetSign>& sign, std::vector<std::string>& notes) {
    Errors errors;
    for (int trial = 0; fs::exists("trials/" + std::to_string(trial) + ".verdict"); ++trial) {
        for (const char* kind : {".errors", ".first-errors"}) {
            readReports(readText("trials/" + std::to_string(trial) + kind), errors);
        }
    }
    for (const Place& place : missingReturns()) {
        if (errors.placed.count(place) == 0) {
            notes.push_back(place.file + ", line " + std::to_string(place.line) +
                            " may end a function without returning a value.");
        }
    }
    bool blamesUnset =
        sign && (sign->isAlone || (errors.placed.empty() && errors.unplaced.empty()));
    for (const std::string& line : linesOf(readText("unset.log"))) {
        const std::optional<Place> place =
            contains(line, "uninitialized") && contains(line, "warning") ? placeIn(line)
                                                                         : std::nullopt;
        if (place && sign) {
            errors.placed[*place] = {"may use a variable before it is given a value"};
            blamesUnset = true;
        }
    }
    std::string text = described(errors.placed);
    // Beside an error that has a line, one that has none is most likely the same.
    if (errors.placed.empty()) {
        for (const std::string& what : errors.unplaced) {
            text += "The program " + what + ".\n";
        }
    }
    if (!blamesUnset) {
        return text;
    }
    return "The program " + unsetVariable +
           ", and works only if that happens to hold 0. With another value, this went wrong:\n" +
           sign->why + '\n' + text;
}

} // namespace clerk
