#pragma once

// Who handed in what.

#include "grader/text.hpp"

#include <map>
#include <optional>

namespace grader {

/// A file or a folder that was handed in.
struct Piece {
    fs::path path;
    std::string name;     ///< without the course site's prefix; empty for a whole folder
    long long serial = 0; ///< the site's number for a file, which is higher for a later one
};

/// Only Canvas tells.
enum class Timing { unknown, onTime, late };

struct Student {
    std::string name;
    std::string id{}; ///< the course site's, if there is one
    Timing timing = Timing::unknown;
    std::vector<Piece> pieces{};
    std::string label{}; ///< Blackboard's Title_user, either of which may have an underscore
    bool ownsId = true;  ///< the name does not show that the id is a group's or an anonymous one
    std::string key{};   ///< of their row in grades.csv
};

/// A key is made of digests, which no spreadsheet changes. Its stem comes from the name and finds
/// the row. The rest comes from the id, or else from the file's name, and tells namesakes apart.
std::string rowKeyOf(const std::string& name, const std::string& id, const std::string& file);
std::string stemOf(const std::string& key);
using Keys = std::map<std::string, std::string>; ///< by their stems

/// The student whose one piece that is. Nothing if it is not named as a course site names it.
std::optional<Student> fromSite(const fs::path& path, bool isFolder);
/// Takes what all of Blackboard's labels start with for the title.
void partTitlesFromUsers(std::vector<Student>& students);
/// Canvas makes Board-1.hpp of a second Board.hpp, and after -7 it adds a UUID.
std::string withoutCanvasSuffix(std::string name);

struct Roster {
    std::vector<Student> students; ///< no two have the same name, even in another case
    std::string warnings;          ///< lines for the teacher
};

/// Those in a download, a folder or one file. `out` is no student. One who is `known` from an
/// earlier run keeps their name, and no other takes it. Archives are unpacked in this folder.
Roster rosterOf(const fs::path& submissions, const fs::path& out, const Keys& known = {});

/// What an archiver, an editor or a build has left behind.
bool isLitter(const fs::path& file);

} // namespace grader
