// From a download, or a folder that a teacher has made, to a list of students.

#include "grader/roster.hpp"

#include "grader/Archive.hpp"
#include "grader/Halt.hpp"
#include "grader/sources.hpp"

#include <algorithm>
#include <optional>
#include <set>

namespace grader {
namespace {

constexpr std::uintmax_t largestClass = 10'000 * megabyte;

Student fromOwnName(const fs::path& path) {
    const bool isFolder = fs::is_directory(path);
    const fs::path stem = path.stem().extension() == ".tar" ? path.stem().stem() : path.stem();
    return {printableLine(textOf(isFolder ? path.filename() : stem)),
            "",
            Timing::unknown,
            {{path, isFolder ? "" : textOf(path.filename())}}};
}

std::set<fs::path> entriesOf(const fs::path& folder) {
    std::set<fs::path> entries;
    std::error_code unreadable; // that student's own row will say so
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, unreadable)) {
        if (!isLitter(entry.path())) {
            entries.insert(entry.path());
        }
    }
    return entries;
}

/// A zip file often has everything inside one folder.
fs::path insideWrapper(const fs::path& folder) {
    const std::set<fs::path> entries = entriesOf(folder);
    const bool isWrapped = entries.size() == 1 && fs::is_directory(*entries.begin()) &&
                           !fromSite(*entries.begin(), true);
    return isWrapped ? *entries.begin() : folder;
}

fs::path unpackClass(const Archive& archive) {
    if (archive.bytes() > largestClass) {
        throw NeedsLook("The class would unpack to more than " +
                        std::to_string(largestClass / megabyte) + " MB.");
    }
    return insideWrapper(archive.unpack());
}

/// The folder of students that it is or holds, if it is a course site's download.
std::optional<fs::path> asDownload(const fs::path& entry) {
    std::set<std::string> ids;
    if (fs::is_directory(entry)) {
        for (const fs::path& inner : entriesOf(entry)) {
            if (const std::optional<Student> student = fromSite(inner, fs::is_directory(inner))) {
                ids.insert(student->name + student->id + student->label);
            }
        }
        return ids.size() > 1 ? std::optional(entry) : std::nullopt;
    }
    try {
        const Archive archive(entry, textOf(entry.filename()));
        for (const std::string& path : archive.entries()) {
            for (const fs::path& part : pathOf(path)) {
                const std::optional<Student> student =
                    fromSite(part, part != pathOf(path).filename());
                if (student && !isLitter(part)) {
                    ids.insert(student->name + student->id + student->label);
                }
            }
        }
        return ids.size() > 1 ? std::optional(unpackClass(archive)) : std::nullopt;
    } catch (const std::exception&) {
        return std::nullopt; // as a student it needs a look, and its row says why
    }
}

/// The folder of students in an archive that is all there is in SUBMISSIONS. Nothing if it is one
/// student's after all: it has fewer than two whole solutions, and a copy does not count.
std::optional<fs::path> asWholeClass(const fs::path& file) {
    try {
        const fs::path folder = unpackClass(Archive(file, textOf(file.filename())));
        std::vector<std::string> names;
        for (const fs::path& entry : entriesOf(folder)) {
            if (fromSite(entry, fs::is_directory(entry))) {
                return folder;
            }
            const Student student = fromOwnName(entry);
            const auto isCopy = [&](const std::string& name) {
                return student.name.rfind(name + ' ', 0) == 0 ||
                       name.rfind(student.name + ' ', 0) == 0;
            };
            if (isWholeSolution(gather(student.pieces).sources) &&
                std::none_of(names.begin(), names.end(), isCopy)) {
                names.push_back(student.name);
            }
        }
        return names.size() > 1 ? std::optional(folder) : std::nullopt;
    } catch (const std::exception&) {
        return std::nullopt;
    }
}

/// A folder that starts with a dot is hidden, and Windows drops a space at the end.
std::string asFolderName(const std::string& name) {
    return (name[0] == '.' ? "_" : "") + name + (name.empty() || name.back() == ' ' ? "_" : "");
}

/// Each name is that of a folder in OUT. Work with no id, as if sent by mail, is taken for that of
/// the known student with its name.
void giveNames(std::vector<Student>& students, Keys known) {
    std::map<std::string, int> counts;
    for (const Student& student : students) {
        ++counts[lowered(student.name)];
    }
    std::set<std::string> taken{"grades.csv"};
    for (Student& student : students) {
        const std::string file = printableLine(textOf(student.pieces[0].path.filename()));
        const bool hasNamesake = counts[lowered(student.name)] > 1;
        const auto ownKey = [&](const std::string& name) {
            return rowKeyOf(name, student.id, file);
        };
        const auto knownKey = [&](const std::string& name) { return known[stemOf(ownKey(name))]; };
        const auto isOwn = [&](const std::string& name) { return knownKey(name) == ownKey(name); };
        const auto isAnothers = [&](const std::string& name) {
            const bool haveIds = !student.id.empty() && contains(knownKey(name), "-id");
            return !knownKey(name).empty() && !isOwn(name) && (hasNamesake || haveIds);
        };
        const std::string longer = student.id.empty() ? file : student.name + '_' + student.id;
        const bool isShared =
            isOwn(longer) || isAnothers(student.name) || (hasNamesake && !isOwn(student.name));
        std::string name = asFolderName(isShared ? longer : student.name);
        while (isAnothers(name) || !taken.insert(lowered(name)).second) {
            name += '+';
        }
        student.name = name;
        student.key =
            student.id.empty() && contains(knownKey(name), "-id") ? knownKey(name) : ownKey(name);
    }
}

Student asOne(const std::vector<Student>& students, const std::string& name) {
    Student whole{name};
    for (const Student& student : students) {
        const fs::path& path = student.pieces[0].path;
        whole.pieces.push_back({path, textOf(path.filename())});
    }
    return whole;
}

std::string warningOfParts(const std::vector<Student>& students) {
    std::vector<Student> parts;
    std::copy_if(students.begin(), students.end(), std::back_inserter(parts), isLonePart);
    if (parts.size() < 3 || parts.size() < students.size() / 4) {
        return "";
    }
    return "The download was not understood: " + std::to_string(parts.size()) + " of its " +
           std::to_string(students.size()) +
           " \"students\" are each a lone part of a solution, such as " +
           printableLine(textOf(parts[0].pieces[0].path.filename())) +
           ". Put each student's files in a folder, under their own names, and grade those into "
           "a new OUT.\n";
}

class Enrolment {
public:
    explicit Enrolment(fs::path out) : m_out(std::move(out)) {}

    void add(const fs::path& entry, bool mayBeDownload) {
        std::error_code ignored;
        if (fs::equivalent(entry, m_out, ignored)) {
            return;
        }
        const bool isFolder = fs::is_directory(entry, ignored);
        if (const std::optional<Student> student = fromSite(entry, isFolder)) {
            addFromSite(*student);
            return;
        }
        const bool mayBeOne = mayBeDownload && (isFolder || isArchive(entry));
        if (const std::optional<fs::path> download = mayBeOne ? asDownload(entry) : std::nullopt) {
            addAllIn(*download, false);
        } else {
            m_others.push_back(entry);
        }
    }

    void addAllIn(const fs::path& folder, bool mayHoldDownloads) {
        for (const fs::path& entry : entriesOf(folder)) {
            add(entry, mayHoldDownloads);
        }
    }

    /// If the entries are the files of one solution, its student has that name.
    Roster roster(const std::string& name) const {
        Roster roster{m_fromSites, ""};
        partTitlesFromUsers(roster.students);
        for (const fs::path& entry : m_others) {
            // Beside a site's files, a document is the site's or the teacher's.
            if (!m_fromSites.empty() && fs::is_regular_file(entry) && !isArchive(entry) &&
                !mayBeCode(entry)) {
                roster.warnings += printableLine(textOf(entry.filename())) +
                                   " is no student's, and was left out.\n";
            } else {
                roster.students.push_back(fromOwnName(entry));
            }
        }
        if (const Student whole = asOne(roster.students, name);
            m_fromSites.empty() && areOneSolution(whole.pieces)) {
            roster.students = {whole};
        }
        roster.warnings += warningOfParts(roster.students);
        return roster;
    }

private:
    void addFromSite(const Student& student) {
        const auto known =
            std::find_if(m_fromSites.begin(), m_fromSites.end(), [&](const Student& other) {
                return other.id == student.id && other.name == student.name &&
                       other.label == student.label;
            });
        if (known == m_fromSites.end()) {
            m_fromSites.push_back(student);
        } else {
            known->pieces.push_back(student.pieces[0]);
            known->timing = std::max(known->timing, student.timing); // late, if any file was
        }
    }

    fs::path m_out;
    std::vector<Student> m_fromSites;
    std::vector<fs::path> m_others;
};

} // namespace

bool isLitter(const fs::path& file) {
    const std::string name = textOf(file.filename());
    return name[0] == '.' || isOneOf(name, "__MACOSX CMakeFiles Thumbs.db desktop.ini");
}

std::string rowKeyOf(const std::string& name, const std::string& id, const std::string& file) {
    return digestOf(lowered(asFolderName(name))) +
           (id.empty() ? "-file" + digestOf(file) : "-id" + digestOf(id));
}

std::string stemOf(const std::string& key) {
    return key.substr(0, key.find('-'));
}

Roster rosterOf(const fs::path& submissions, const fs::path& out, const Keys& known) {
    Enrolment enrolment(out);
    if (fs::is_directory(submissions)) {
        std::set<fs::path> entries = entriesOf(submissions);
        entries.erase(out);
        const bool isOneArchive = entries.size() == 1 && isArchive(*entries.begin()) &&
                                  !fromSite(*entries.begin(), false);
        enrolment.addAllIn(
            (isOneArchive ? asWholeClass(*entries.begin()) : std::nullopt).value_or(submissions),
            true);
    } else if (isArchive(submissions)) {
        enrolment.addAllIn(unpackClass(Archive(submissions, textOf(submissions.filename()))), true);
    } else if (needsItsFolder(submissions)) {
        throw std::runtime_error(textOf(submissions.filename()) +
                                 " is only a part of a solution. Give the whole folder.");
    } else {
        enrolment.add(submissions, false);
    }
    Roster roster = enrolment.roster(
        fromOwnName(submissions.has_filename() ? submissions : submissions.parent_path()).name);
    giveNames(roster.students, known);
    return roster;
}

} // namespace grader
