#include "grader/Archive.hpp"

#include "grader/Command.hpp"
#include "grader/Halt.hpp"

#include <algorithm>
#include <fstream>
#include <optional>
#include <sstream>

namespace grader {
namespace {

struct Listed {
    std::uintmax_t bytes;
    std::string path;
};

/// Such as: -rw-r--r--  0 ann  staff  1234 05 Mar 12:00 src/Dog.hpp. An owner may have spaces.
std::optional<Listed> readListed(const std::string& line) {
    std::istringstream stream(line);
    std::vector<std::string> words;
    for (std::string word; stream >> word;) {
        words.push_back(word);
        const std::size_t count = words.size();
        if (count >= 6 &&
            isOneOf(words[count - 2], "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec") &&
            isNumber(words[count - 3]) && isNumber(words[count - 4])) {
            Listed listed{std::stoull(words[count - 4]), ""};
            std::getline(stream.ignore(), listed.path);
            return listed;
        }
    }
    return std::nullopt;
}

bool leadsOutside(const std::string& entry, const std::vector<std::string>& links) {
    const std::string path = '/' + replaced(entry, "\\", "/") + '/';
    const auto goesThrough = [&](const std::string& link) {
        return contains(lowered(path), '/' + lowered(link) + '/');
    };
    return path[1] == '/' || path.substr(2, 1) == ":" || contains(path, "/../") ||
           std::any_of(links.begin(), links.end(), goesThrough);
}

std::size_t numberAt(const std::string& bytes, std::size_t at, std::size_t length) {
    std::size_t number = 0;
    while (length-- > 0) {
        number = number * 256 + static_cast<unsigned char>(bytes.at(at + length));
    }
    return number;
}

/// Windows zips an accented name in its own code page, which CMake can neither list nor, from
/// release 4, unpack. So in our copy each such byte becomes _. A zip file has every name twice: in
/// the directory at its end, and before that file's data.
void mendNames(const fs::path& zip) {
    std::fstream file(zip, std::ios::in | std::ios::out | std::ios::binary);
    const std::size_t size = fs::file_size(zip);
    const auto read = [&](std::size_t at, std::size_t length) {
        std::string bytes(length, '\0');
        file.seekg(static_cast<std::streamoff>(at))
            .read(bytes.data(), static_cast<std::streamsize>(length));
        return bytes;
    };
    constexpr std::size_t endLength = 22;
    constexpr std::size_t entryLength = 46;
    constexpr std::size_t headerLength = 30;
    const std::string end = read(size - std::min(size, endLength), endLength);
    std::size_t at = end.rfind("PK\5\6", 0) == 0 ? numberAt(end, 16, 4) : size;
    for (std::string entry; (entry = read(at, entryLength)).rfind("PK\1\2", 0) == 0;) {
        const std::string name = read(at + entryLength, numberAt(entry, 28, 2));
        if (const std::string mended = replaced(printableLine(name), "?", "_"); mended != name) {
            file.seekp(static_cast<std::streamoff>(at + entryLength)) << mended;
            file.seekp(static_cast<std::streamoff>(numberAt(entry, 42, 4) + headerLength))
                << mended;
        }
        at += entryLength + name.size() + numberAt(entry, 30, 2) + numberAt(entry, 32, 2);
    }
}

} // namespace

bool isArchive(const fs::path& file) {
    return isOneOf(lowered(textOf(file.extension())), ".zip .tar .gz .tgz .bz2 .xz .7z .rar") &&
           fs::is_regular_file(file);
}

Archive::Archive(const fs::path& file, std::string name) : m_name(std::move(name)) {
    static int count = 0;
    m_folder = fs::path("unpacked") / std::to_string(++count);
    fs::create_directories(m_folder / "files");
    fs::copy_file(file, m_folder / "archive");
    fs::permissions(m_folder / "archive", fs::perms::owner_write, fs::perm_options::add);
    mendNames(m_folder / "archive");
    for (const std::string& line : linesOf(tar("tvf"))) {
        const std::optional<Listed> listed = readListed(line);
        if (!listed || listed->path.empty()) {
            throw NeedsLook(m_name + " has a file whose name cannot be read.");
        }
        constexpr std::uintmax_t block = 4096;
        m_bytes += std::min(listed->bytes, 1'000'000 * megabyte) + block;
        const std::size_t arrow = listed->path.find(line[0] == 'l' ? " -> " : " link to ");
        if (line[0] == 'l') { // a link does no harm unless something is written through it
            m_links.push_back(textOf(pathOf(listed->path.substr(0, arrow)).filename()));
            m_entries.push_back(textOf(pathOf(listed->path.substr(0, arrow)).parent_path() / "."));
        } else if (line[0] == 'h' && arrow != std::string::npos) {
            m_entries.push_back(listed->path.substr(0, arrow));
            m_entries.push_back(listed->path.substr(arrow + std::string(" link to ").size()));
        } else {
            m_entries.push_back(listed->path);
        }
    }
}

fs::path Archive::unpack() const {
    for (const std::string& entry : m_entries) {
        if (leadsOutside(entry, m_links)) {
            throw NeedsLook(
                m_name +
                " was not unpacked, since it has a path that may lead outside it: " + entry);
        }
    }
    tar("xf");
    fs::remove(m_folder / "archive");
    return fs::absolute(m_folder / "files");
}

std::string Archive::tar(const std::string& verb) const {
    const Command command{{cmakeItself, "-E", "tar", verb, "../archive"},
                          std::chrono::minutes(5),
                          m_folder / "listing",
                          {},
                          m_folder / "files"};
    if (!run(command).succeeded()) {
        throw NeedsLook(m_name + " cannot be opened. It may be damaged, or have a password.");
    }
    return readText(command.outputFile);
}

} // namespace grader
