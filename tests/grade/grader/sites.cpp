// How the course sites name what they hand out.

#include "grader/roster.hpp"

#include <algorithm>

namespace grader {
namespace {

/// Moodle's folder is Full Name_id_assignsubmission_file_. Without folders, a file's name follows.
std::optional<Student> fromMoodle(const fs::path& path, const std::string& name) {
    const std::string mark = "_assignsubmission_";
    const std::size_t end = name.find(mark);
    const std::size_t start = name.rfind('_', end - 1);
    if (end == std::string::npos || start == std::string::npos || start == 0) {
        return std::nullopt;
    }
    const std::size_t own = name.find('_', end + mark.size());
    return Student{name.substr(0, start),
                   name.substr(start + 1, end - start - 1),
                   Timing::unknown,
                   {{path, own == std::string::npos ? "" : name.substr(own + 1)}}};
}

using Parts = std::vector<std::string>;

std::string joined(Parts::const_iterator first, Parts::const_iterator last) {
    std::string text;
    for (auto part = first; part != last; ++part) {
        text += (part == first ? "" : "_") + *part;
    }
    return text;
}

/// Canvas's file is name_[LATE_]userid_fileid_original.ext, or name_[LATE_]userid_text.html.
std::optional<Student> fromCanvas(const fs::path& path, const std::string& name) {
    const Parts parts = linesOf(replaced(name, "_", "\n"));
    if (parts.size() < 3 || parts[0].empty()) {
        return std::nullopt;
    }
    for (auto id = parts.begin() + 1; id + 1 != parts.end(); ++id) {
        const std::string& next = *(id + 1);
        const bool isFile = isNumber(next) && next.size() < 19 && id + 2 != parts.end();
        if (isNumber(*id) && (isFile || isOneOf(next, "text.html link.html"))) {
            const bool isLate = id - 1 != parts.begin() && lowered(*(id - 1)) == "late";
            const Piece piece = isFile ? Piece{path, joined(id + 2, parts.end()), std::stoll(next)}
                                       : Piece{path, next};
            return Student{joined(parts.begin(), isLate ? id - 1 : id),
                           *id,
                           isLate ? Timing::late : Timing::onTime,
                           {piece}};
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Student> fromSite(const fs::path& path, bool isFolder) {
    const std::string name = printableLine(textOf(path.filename()));
    const std::optional<Student> student = fromMoodle(path, name);
    return student || isFolder || name.empty() ? student : fromCanvas(path, name);
}

} // namespace grader
