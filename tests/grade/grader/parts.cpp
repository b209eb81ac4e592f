// Tells a part of a solution from a whole one, so that its files are not taken for students.

#include "grader/Archive.hpp"
#include "grader/sources.hpp"

#include <algorithm>

namespace grader {
namespace {

using Sources = std::vector<Source>;

/// None if it cannot be read, which that student's own row will say.
Sources sourcesIn(const Piece& piece) {
    try {
        return isArchive(piece.path) ? Sources() : gather({piece}).sources;
    } catch (const std::exception&) {
        return {};
    }
}

bool hasChiefClass(const Source& source) {
    return source.outline.classes.count("Valley") + source.outline.classes.count("Board") > 0;
}

/// Whether they cannot be built without one of the others.
bool needs(const Sources& own, const Sources& others) {
    for (const Source& source : own) {
        for (const auto& [line, include] : source.outline.includes) {
            if (resolve(include, source, own) == nullptr &&
                resolve(include, source, others) != nullptr) {
                return true;
            }
        }
    }
    return !others.empty() &&
           std::none_of(own.begin(), own.end(), [](const Source& one) { return one.isUnit(); });
}

} // namespace

bool isWholeSolution(const Sources& sources) {
    return std::any_of(sources.begin(), sources.end(), hasChiefClass) &&
           std::any_of(sources.begin(), sources.end(),
                       [](const Source& one) { return one.outline.hasMain; });
}

bool areOneSolution(const std::vector<Piece>& pieces) {
    Sources chief;
    Sources others;
    for (const Piece& piece : pieces) {
        const Sources sources = sourcesIn(piece);
        const bool isChief = std::any_of(sources.begin(), sources.end(), hasChiefClass);
        if (isChief && !chief.empty()) {
            return false;
        }
        append(isChief ? chief : others, sources);
    }
    try {
        return !chief.empty() && needs(chief, others);
    } catch (const Halt&) {
        return false; // two of them have the same header
    }
}

void checkForTwoPeople(const Student& student, const Sources& sources) {
    std::set<std::string> paths;
    for (const Source& source : sources) {
        const bool isFromCanvas = student.timing != Timing::unknown;
        if (isFromCanvas && hasChiefClass(source) && !paths.insert(source.path).second) {
            std::string text = "These may be two people's work. If so, rename the files:";
            for (const Piece& piece : student.pieces) {
                text += "\n    " + textOf(piece.path.filename());
            }
            throw NeedsLook(text);
        }
    }
}

bool needsItsFolder(const fs::path& file) {
    const Sources sources = sourcesIn({file, textOf(file.filename())});
    const auto isOfClass = [](const auto& include) {
        const std::string name = lowered(textOf(pathOf(include.second).stem()));
        return isOneOf(name, "dog board dinosaur player valley game");
    };
    return !sources.empty() &&
           (!sources[0].isUnit() || std::any_of(sources[0].outline.includes.begin(),
                                                sources[0].outline.includes.end(), isOfClass));
}

bool isLonePart(const Student& student) {
    if (student.pieces.size() != 1 || !fs::is_regular_file(student.pieces[0].path)) {
        return false;
    }
    const Sources sources = sourcesIn(student.pieces[0]);
    return !sources.empty() && !(sources[0].isUnit() && hasChiefClass(sources[0]));
}

} // namespace grader
