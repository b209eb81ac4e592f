// From whatever was handed in to one folder of C++ files with harmless names.

#include "clerk/clerk.hpp"

#include <algorithm>
#include <cctype>
#include <map>
#include <set>

namespace clerk {
namespace {

bool hasExtension(const fs::path& file, const std::string& extensions) {
    return file.has_extension() && contains(extensions, lowered(file.extension().string()) + ' ');
}

bool isUnit(const fs::path& file) {
    return hasExtension(file, ".cpp .cc .cxx .c++ ");
}

bool isCode(const fs::path& file) {
    return isUnit(file) || hasExtension(file, ".h .hpp .hh .hxx .inl .inc .tpp ");
}

/// What an archiver, an editor or a build has left behind.
bool isLitter(const fs::path& file) {
    const std::string name = file.filename().string();
    return name[0] == '.' || name == "__MACOSX" || name == "CMakeFiles" || name == "Thumbs.db" ||
           name == "desktop.ini";
}

/// In order. A link is left out, since it may lead to somebody else's work.
std::vector<fs::path> filesIn(const fs::path& folder) {
    std::vector<fs::path> files;
    for (fs::recursive_directory_iterator entry(folder), end; entry != end; ++entry) {
        if (isLitter(entry->path())) {
            entry.disable_recursion_pending();
        } else if (entry->is_regular_file() && !entry->is_symlink()) {
            files.push_back(entry->path());
        }
    }
    std::sort(files.begin(), files.end());
    return files;
}

std::string harmless(std::string name) {
    std::replace_if(
        name.begin(), name.end(),
        [](unsigned char c) { return std::isalnum(c) == 0 && c != '.' && c != '-'; }, '_');
    return name;
}

/// Each file by its name in lower case, since Windows and macOS find a header in any case.
using Files = std::map<std::string, std::pair<std::string, std::string>>;

/// Points each #include of the student's own at the file where it now is, and notes that file.
std::string withIncludesMended(const std::string& text, const Files& files,
                               std::set<std::string>& included) {
    std::string mended;
    for (std::string line : linesOf(text)) {
        const std::size_t open = line.find_first_of("\"<");
        const std::size_t close = line.find_first_of("\">", open + 1);
        if (replaced(replaced(line.substr(0, open), " ", ""), "\t", "") == "#include" &&
            close != std::string::npos) {
            const std::string path = line.substr(open + 1, close - open - 1);
            const auto file =
                files.find(lowered(harmless(path.substr(path.find_last_of("/\\") + 1))));
            if (file != files.end()) {
                line.replace(open, close - open + 1, '"' + file->second.first + '"');
                included.insert(file->first);
            }
        }
        mended += line + '\n';
    }
    return mended;
}

std::string assignmentOf(const std::string& text) {
    const bool valley = contains(text, "Valley") && contains(text, "Dinosaur");
    const bool forest = contains(text, "Board") && contains(text, "Dog");
    if (valley && forest) {
        return contains(text, "moveDog") == contains(text, "moveDinosaurs") ? ""
               : contains(text, "moveDog")                                  ? "forest"
                                                                            : "valley";
    }
    return valley ? "valley" : forest ? "forest" : "";
}

} // namespace

void setAside(const std::string& why) {
    writeText("outcome", "look\n" + why);
}

void enrol(const fs::path& submission, const std::string& name, const fs::path& desk) {
    writeText(desk / "name", name);
    fs::create_directories(desk / "raw");
    try {
        const bool isFolder = fs::is_directory(submission);
        std::string archives;
        int number = 0;
        for (const fs::path& file : isFolder ? filesIn(submission) : std::vector{submission}) {
            // The copies have numbered folders, so that no two have the same path.
            fs::path copy =
                "raw/" + std::to_string(++number) + '/' + harmless(file.filename().string());
            if (hasExtension(file, ".zip ")) {
                archives += copy.generic_string() + '\n';
            } else if (!isFolder && !isUnit(file)) {
                copy += ".cpp"; // such as dinos.txt
            } else if (!isCode(file)) {
                continue;
            }
            fs::create_directories((desk / copy).parent_path());
            fs::copy_file(file, desk / copy);
        }
        writeText(desk / "archives", archives);
    } catch (const fs::filesystem_error& error) {
        writeText(desk / "outcome", "look\nIt cannot be read: " + error.code().message() + '.');
    }
}

void enrolClass(const fs::path& submissions, const fs::path& out, const fs::path& work) {
    const auto nameOf = [](const fs::path& path) {
        return replaced(
            printable((fs::is_directory(path) ? path.filename() : path.stem()).string()), "\n",
            "?");
    };
    std::set<fs::path> students;
    std::multiset<std::string> stems;
    for (const fs::directory_entry& entry : fs::directory_iterator(submissions)) {
        std::error_code ignored;
        if (!isLitter(entry.path()) && !fs::equivalent(entry.path(), out, ignored)) {
            students.insert(entry.path());
            stems.insert(lowered(nameOf(entry.path())));
        }
    }
    // Two with one name must not share a folder of feedback, even where case makes no difference.
    std::set<std::string> taken{"grades.csv"};
    int desk = 0;
    for (const fs::path& student : students) {
        std::string name = nameOf(student);
        if (stems.count(lowered(name)) > 1 && !fs::is_directory(student)) {
            name += harmless(student.extension().string());
        }
        while (!taken.insert(lowered(name)).second) {
            name += '+';
        }
        enrol(student, name, work / std::to_string(++desk));
    }
    writeText(work / "count", std::to_string(desk));
}

void stage() {
    Files files;
    std::string all;
    for (const fs::path& file : filesIn("raw")) {
        if (isCode(file)) {
            const std::string name = harmless(file.filename().string());
            const std::string text = readText(file);
            all += text;
            writeText("assignment", assignmentOf(all));
            if (files.try_emplace(lowered(name), name, text).first->second.second != text) {
                return setAside("There are two different files called " + name + '.');
            }
        }
    }
    if (assignmentOf(all).empty()) {
        return setAside("It holds no C++ that is clearly the valley or the forest.");
    }
    std::set<std::string> included;
    for (const auto& [key, file] : files) {
        writeText(sourceFolder + file.first, withIncludesMended(file.second, files, included));
    }
    std::string units;
    for (const auto& [key, file] : files) {
        units += isUnit(key) && included.count(key) == 0 ? sourceFolder + file.first + '\n' : "";
    }
    if (units.empty()) {
        return setAside("It has headers, but no .cpp file.");
    }
    writeText("units", units);
}

} // namespace clerk
