// From a download, or a folder that a teacher has made, to one desk for each student.

#include "clerk/roster.hpp"

#include "clerk/Archive.hpp"
#include "clerk/sources.hpp"

#include <algorithm>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <map>
#include <optional>
#include <set>

namespace clerk {
namespace {

constexpr std::uintmax_t largestClass = 10'000 * megabyte;

Student fromOwnName(const fs::path& path) {
    const bool isFolder = fs::is_directory(path);
    const fs::path stem = path.stem().extension() == ".tar" ? path.stem().stem() : path.stem();
    return {printableLine(textOf(isFolder ? path.filename() : stem)),
            "",
            "",
            {{path, isFolder ? "" : textOf(path.filename())}}};
}

std::set<fs::path> entriesOf(const fs::path& folder) {
    std::set<fs::path> entries;
    std::error_code unreadable; // that student's own desk will say so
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
                ids.insert(student->id);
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
                    ids.insert(student->id);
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

class Roster {
public:
    explicit Roster(fs::path out) : m_out(std::move(out)) {}

    void addAllIn(const fs::path& folder, bool mayHoldDownloads) {
        for (const fs::path& entry : entriesOf(folder)) {
            std::error_code ignored;
            if (fs::equivalent(entry, m_out, ignored)) {
                continue;
            }
            const bool isFolder = fs::is_directory(entry, ignored);
            if (const std::optional<Student> student = fromSite(entry, isFolder)) {
                addFromSite(*student);
                continue;
            }
            const bool mayBeOne = mayHoldDownloads && (isFolder || isArchive(entry));
            if (const std::optional<fs::path> download =
                    mayBeOne ? asDownload(entry) : std::nullopt) {
                addAllIn(*download, false);
            } else {
                m_others.push_back(entry);
            }
        }
    }

    /// Each has a name that no other has, even where case makes no difference.
    std::vector<Student> students() const {
        std::vector<Student> all = m_fromSites;
        for (const fs::path& entry : m_others) {
            // Beside a site's files, a document is the site's or the teacher's.
            if (!m_fromSites.empty() && fs::is_regular_file(entry) && !isArchive(entry) &&
                !mayBeCode(entry)) {
                std::cout << printableLine(textOf(entry.filename()))
                          << " is no student's, and was left out.\n";
            } else {
                all.push_back(fromOwnName(entry));
            }
        }
        std::multiset<std::string> names;
        for (const Student& student : all) {
            names.insert(lowered(student.name));
        }
        std::set<std::string> taken{"grades.csv", "grades.new.csv"};
        for (Student& student : all) {
            if (names.count(lowered(student.name)) > 1) {
                student.name = !student.id.empty()
                                   ? student.name + '_' + student.id
                                   : printableLine(textOf(student.pieces[0].path.filename()));
            }
            while (!taken.insert(lowered(student.name)).second) {
                student.name += '+';
            }
        }
        return all;
    }

private:
    void addFromSite(const Student& student) {
        const auto known =
            std::find_if(m_fromSites.begin(), m_fromSites.end(), [&](const Student& other) {
                return other.id == student.id && other.name == student.name;
            });
        if (known == m_fromSites.end()) {
            m_fromSites.push_back(student);
        } else {
            known->pieces.push_back(student.pieces[0]);
            known->late = std::max(known->late, student.late); // yes, if any file was
        }
    }

    fs::path m_out;
    std::vector<Student> m_fromSites;
    std::vector<fs::path> m_others;
};

void writeStudent(const Student& student, const fs::path& desk) {
    std::ostringstream text;
    text << std::quoted(student.name) << ' ' << std::quoted(student.id) << ' '
         << std::quoted(student.late) << '\n';
    for (const Piece& piece : student.pieces) {
        text << std::quoted(textOf(piece.path)) << ' ' << std::quoted(piece.name) << ' '
             << piece.serial << '\n';
    }
    writeText(desk / "student", text.str());
}

} // namespace

bool isLitter(const fs::path& file) {
    const std::string name = textOf(file.filename());
    return name[0] == '.' || isOneOf(name, "__MACOSX CMakeFiles Thumbs.db desktop.ini");
}

Student readStudent(const fs::path& desk) {
    std::ifstream text(desk / "student", std::ios::binary);
    Student student;
    text >> std::quoted(student.name) >> std::quoted(student.id) >> std::quoted(student.late);
    Piece piece;
    for (std::string path; text >> std::quoted(path) >> std::quoted(piece.name) >> piece.serial;) {
        piece.path = pathOf(path);
        student.pieces.push_back(piece);
    }
    return student;
}

void enrol(const fs::path& submission) {
    writeStudent(fromOwnName(submission), ".");
}

void enrolClass(const fs::path& submissions, const fs::path& out) {
    Roster roster(out);
    if (fs::is_directory(submissions)) {
        std::set<fs::path> entries = entriesOf(submissions);
        entries.erase(out);
        const bool isOneArchive = entries.size() == 1 && isArchive(*entries.begin()) &&
                                  !fromSite(*entries.begin(), false);
        roster.addAllIn(
            (isOneArchive ? asWholeClass(*entries.begin()) : std::nullopt).value_or(submissions),
            true);
    } else if (isArchive(submissions)) {
        try {
            roster.addAllIn(unpackClass(Archive(submissions, textOf(submissions.filename()))),
                            true);
        } catch (const NeedsLook& reason) {
            throw std::runtime_error(reason.what()); // there is no desk to leave it on
        }
    } else {
        throw std::runtime_error("SUBMISSIONS must be a zip file or a folder with the whole class "
                                 "in it, and this is neither: " +
                                 textOf(submissions));
    }
    int desk = 0;
    for (const Student& student : roster.students()) {
        writeStudent(student, std::to_string(++desk));
    }
    writeText("count", std::to_string(desk));
}

} // namespace clerk
