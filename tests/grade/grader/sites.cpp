// How the course sites name what they hand out.

#include "grader/lexer.hpp"
#include "grader/roster.hpp"

#include <algorithm>
#include <cctype>
#include <set>

namespace grader {
namespace {

/// Moodle's folder is Full Name_id_assignsubmission_file_, and a group's may have no id. Without
/// folders, a file's name follows.
std::optional<Student> fromMoodle(const fs::path& path, const std::string& name) {
    const std::string mark = "_assignsubmission_";
    const std::size_t end = name.find(mark);
    if (end == std::string::npos || end == 0) {
        return std::nullopt;
    }
    const std::string who = name.substr(0, end);
    const std::size_t start = who.rfind('_');
    const bool hasId = start != std::string::npos && start > 0 && isNumber(who.substr(start + 1));
    const std::size_t own = name.find('_', end + mark.size());
    return Student{hasId ? who.substr(0, start) : who,
                   hasId ? who.substr(start + 1) : "",
                   Timing::unknown,
                   {{path, own == std::string::npos ? "" : name.substr(own + 1)}}};
}

/// Blackboard's file is Title_user_attempt_2026-10-01-13-00-00_original, and its receipt has .txt
/// after the time.
std::optional<Student> fromBlackboard(const fs::path& path, const std::string& name) {
    const std::string mark = "_attempt_";
    const std::size_t end = name.find(mark);
    if (end == std::string::npos) {
        return std::nullopt;
    }
    const std::string rest = name.substr(end + mark.size());
    const std::size_t afterTime = rest.find_first_not_of("0123456789-");
    const std::string time = replaced(rest.substr(0, afterTime), "-", "");
    const std::string label = name.substr(0, end);
    const std::string user = label.substr(label.rfind('_') + 1);
    if (time.size() != 14 || afterTime == std::string::npos || user.empty()) {
        return std::nullopt;
    }
    const std::string own = rest[afterTime] == '_' ? rest.substr(afterTime + 1) : "receipt.txt";
    return Student{user, user, Timing::unknown, {{path, own, std::stoll(time)}}, label};
}

using Parts = std::vector<std::string>;

std::string joined(Parts::const_iterator first, Parts::const_iterator last) {
    std::string text;
    for (auto part = first; part != last; ++part) {
        text += (part == first ? "" : "_") + *part;
    }
    return text;
}

bool isFileId(const std::string& part) {
    return isNumber(part) && part.size() < 19;
}

/// For anonymous grading, Canvas's file is [LATE_]anon_id_fileid_original.ext.
std::optional<Student> fromAnonymousCanvas(const fs::path& path, const Parts& parts) {
    const bool isLate = lowered(parts[0]) == "late";
    const auto anon = parts.begin() + (isLate ? 1 : 0);
    if (parts.end() - anon < 4 || *anon != "anon" || !isFileId(anon[2])) {
        return std::nullopt;
    }
    return Student{"anon_" + anon[1],
                   anon[1],
                   isLate ? Timing::late : Timing::onTime,
                   {{path, joined(anon + 3, parts.end()), std::stoll(anon[2])}}};
}

/// Whether that is the 1 of team_1_104_9007_Dog.hpp. A file's own name may start with a number too.
bool isGroupNumber(Parts::const_iterator part, Parts::const_iterator end) {
    return end - part > 3 && part->size() <= 2 && isFileId(part[1]) && isFileId(part[2]) &&
           (part[2].size() >= part[1].size() || part[2].size() > 4);
}

/// Canvas's file is name_[LATE_]userid_fileid_original.ext, or name_[LATE_]userid_text.html.
std::optional<Student> fromCanvas(const fs::path& path, const std::string& name) {
    const Parts parts = linesOf(replaced(name, "_", "\n"));
    if (parts.size() < 3 || parts[0].empty()) {
        return std::nullopt;
    }
    if (std::optional<Student> student = fromAnonymousCanvas(path, parts)) {
        return student;
    }
    for (auto id = parts.begin() + 1; id + 1 != parts.end(); ++id) {
        const std::string& next = *(id + 1);
        const bool isFile = isFileId(next) && id + 2 != parts.end();
        if (isNumber(*id) && !isGroupNumber(id, parts.end()) &&
            (isFile || isOneOf(next, "text.html link.html"))) {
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

/// False for one such as anon_Xk3f9, projectgroup1, Team B or Canvas's lab_3.
bool isPerson(const std::string& name) {
    std::string words = lowered(name);
    std::replace_if(
        words.begin(), words.end(), [](char c) { return c == '_' || isDigit(c); }, ' ');
    const std::size_t gap = name.rfind('_');
    return name.rfind("anon_", 0) != 0 && !contains(words, "group") && !isOneOf("team", words) &&
           (gap == std::string::npos || !isNumber(name.substr(gap + 1)));
}

} // namespace

std::optional<Student> fromSite(const fs::path& path, bool isFolder) {
    const std::string name = printableLine(textOf(path.filename()));
    std::optional<Student> student = fromMoodle(path, name);
    student = student || isFolder ? student : fromBlackboard(path, name);
    student = student || isFolder ? student : fromCanvas(path, name);
    if (student) {
        student->ownsId = isPerson(student->name);
    }
    return student;
}

void partTitlesFromUsers(std::vector<Student>& students) {
    std::set<std::string> labels;
    for (const Student& student : students) {
        labels.insert(student.label);
    }
    labels.erase("");
    if (labels.size() < 2) {
        return;
    }
    const std::string& first = *labels.begin();
    const std::string& last = *labels.rbegin();
    const std::string shared(
        first.begin(), std::mismatch(first.begin(), first.end(), last.begin(), last.end()).first);
    for (Student& student : students) {
        if (!student.label.empty()) {
            student.name = student.id = student.label.substr(shared.rfind('_') + 1);
        }
    }
}

std::string withoutCanvasSuffix(std::string name) {
    const std::size_t dot = std::min(name.rfind('.'), name.size());
    const std::string uuid = "-00000000-0000-0000-0000-000000000000";
    std::string shape = name.substr(0, dot);
    std::replace_if(
        shape.begin(), shape.end(), [](unsigned char c) { return std::isxdigit(c) != 0; }, '0');
    const std::size_t dash = name.rfind('-', dot);
    if (dot > uuid.size() && shape.substr(dot - uuid.size()) == uuid) {
        name.erase(dot - uuid.size(), uuid.size());
    } else if (dash != std::string::npos && isNumber(name.substr(dash + 1, dot - dash - 1))) {
        name.erase(dash, dot - dash);
    }
    return name;
}

} // namespace grader
