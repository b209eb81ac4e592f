// How the course sites name what they hand out.

#include "clerk/roster.hpp"

#include <algorithm>

namespace clerk {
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
                   "",
                   {{path, own == std::string::npos ? "" : name.substr(own + 1)}}};
}

/// Canvas's file is name_[LATE_]userid_fileid_original.ext, or name_[LATE_]userid_text.html.
std::optional<Student> fromCanvas(const fs::path& path, const std::string& name) {
    const std::vector<std::string> parts = linesOf(replaced(name, "_", "\n"));
    std::size_t start = parts.at(0).size() + 1; // of the part that may be the user's id
    for (std::size_t i = 1; i + 1 < parts.size() && !parts[0].empty();
         start += parts[i++].size() + 1) {
        const bool isFile =
            isNumber(parts[i + 1]) && parts[i + 1].size() < 19 && i + 2 < parts.size();
        if (isNumber(parts[i]) && (isFile || isOneOf(parts[i + 1], "text.html link.html"))) {
            const bool isLate = i > 1 && lowered(parts[i - 1]) == "late";
            const std::size_t own =
                start + parts[i].size() + 1 + (isFile ? parts[i + 1].size() + 1 : 0);
            return Student{name.substr(0, start - 1 - (isLate ? parts[i - 1].size() + 1 : 0)),
                           parts[i],
                           isLate ? "yes" : "no",
                           {{path, name.substr(own), isFile ? std::stoll(parts[i + 1]) : 0}}};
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

} // namespace clerk
