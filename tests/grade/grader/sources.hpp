#pragma once

// From all that a student handed in to the files that make up the solution.

#include "grader/Assignment.hpp"
#include "grader/Halt.hpp"
#include "grader/Outline.hpp"
#include "grader/roster.hpp"

#include <optional>

namespace grader {

/// A file of C++.
struct Source {
    std::string path; ///< as the student knows it
    std::string name; ///< the one that it was saved under, before any -1 or .txt was added
    long long serial;
    std::string text;
    Outline outline;

    /// Whether it is for the compiler, and not for #include.
    bool isUnit() const;
};

struct Work {
    std::vector<Source> sources;
    std::vector<std::string> others; ///< the paths of the files that are no C++
    bool isEmpty = true;             ///< it has no file with anything in it
    std::string digests;             ///< of what each file holds
};

/// Unpacks whatever needs it. Throws NeedsLook.
Work gather(const std::vector<Piece>& pieces);

/// By its name, or else by how it starts.
bool mayBeCode(const fs::path& file);

/// With _ for whatever a compiler or a shell might take for more than a name.
std::string harmless(std::string name);

/// The student's own file that an #include in `from` means. Throws NeedsLook if there are two.
const Source* resolve(const std::string& include, const Source& from,
                      const std::vector<Source>& sources);

struct Choice {
    std::vector<const Source*> units;             ///< to compile
    std::set<const Source*> used;                 ///< those, and what they include
    std::map<const Source*, std::string> leftOut; ///< with the reason
    bool hasMain = false;
};

/// Throws Halt if the work is empty, or is not clearly one of them.
Assignment assignmentOf(const Work& work);

/// Whether they have a main, and define the assignment's chief class.
bool isWholeSolution(const std::vector<Source>& sources);
/// Whether just one has that class, and needs some of the others.
bool areOneSolution(const std::vector<Piece>& pieces);
/// Throws NeedsLook if two of Canvas's files have one name and hold a solution each. Canvas would
/// have renamed a second upload, so they may only look like its files, and be two people's.
void checkForTwoPeople(const Student& student, const std::vector<Source>& sources);
/// Whether that file is a header, or includes that of one of the assignments' classes.
bool needsItsFolder(const fs::path& file);
/// Whether the student has one file of C++, which cannot be all of a solution.
bool isLonePart(const Student& student);

/// Throws NeedsLook if no file would do, or two different ones.
Choice choose(const std::vector<Source>& sources, Assignment assignment);

/// For the feedback: which files were used, and which were left out.
std::string accountOf(const Work& work, const Choice& choice);

} // namespace grader
