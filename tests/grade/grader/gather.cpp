// Finds every file that a student handed in, in folders and in archives.

#include "grader/Archive.hpp"
#include "grader/lexer.hpp"
#include "grader/sources.hpp"

#include <algorithm>
#include <cctype>
#include <fstream>

namespace grader {
namespace {

// The limits for one student's archives, which docs/grading.md states.
constexpr std::uintmax_t mostUnpacked = 500 * megabyte;
constexpr int deepestArchive = 3;

constexpr std::uintmax_t largestSource = 2 * megabyte;

std::string extensionOf(const std::string& name) {
    return lowered(textOf(pathOf(name).extension()));
}

bool isUnitName(const std::string& name) {
    return isOneOf(extensionOf(name), ".cpp .cc .cxx .c++ .cp");
}

bool isCodeName(const std::string& name) {
    return isUnitName(name) || isOneOf(extensionOf(name), ".h .hpp .hh .hxx .inl .inc .tpp");
}

/// Notepad makes dinos.cpp.txt of dinos.cpp.
std::string ownName(const std::string& saved, bool isFromSite) {
    const std::string name = isFromSite ? withoutCanvasSuffix(saved) : saved;
    const std::string stem = name.substr(0, name.rfind('.'));
    return extensionOf(name) == ".txt" && isCodeName(stem) ? stem : name;
}

/// GCC differs from other compilers in three things that a student cannot see: it refuses a Ctrl-Z
/// at the end and a no-break space, and it takes the last byte of a comment in Shift-JIS for a
/// backslash, which swallows the next line.
std::string withoutInvisibleFaults(std::string text) {
    text.erase(text.find_last_not_of("\x1A\n") + 1);
    std::string code;
    for (std::size_t at = 0; at < text.size();) {
        const Lexeme lexeme = lexemeAt(text, at);
        std::string piece = text.substr(at, lexeme.end - at);
        if (lexeme.kind == Lexeme::Kind::code) {
            piece = replaced(piece, "\xC2\xA0", " ");
        } else if (lexeme.kind == Lexeme::Kind::comment && !isUtf8(piece)) {
            piece = replaced(piece, "\\", "?");
        }
        code += piece;
        at = lexeme.end;
    }
    return code + '\n';
}

bool holdsCode(const fs::path& file) {
    if (fs::file_size(file) > largestSource) {
        return false;
    }
    try {
        return startsAsCode(readText(file));
    } catch (const std::exception&) {
        return false; // it only began as UTF-16 does
    }
}

class Gatherer {
public:
    void add(const fs::path& path, const std::string& shown, long long serial, int depth) {
        if (fs::is_directory(path)) {
            addFolder(path, shown, depth);
        } else if (isArchive(path) && fs::file_size(path) > 0) {
            addArchive(path, shown, depth + 1);
        } else {
            const std::string name = ownName(shown.substr(shown.rfind('/') + 1), serial != 0);
            m_work.isEmpty = m_work.isEmpty && fs::file_size(path) == 0;
            m_work.digests += fs::file_size(path) <= largestSource
                                  ? digestOf(readBytes(path))
                                  : std::to_string(fs::file_size(path));
            if (isCodeName(name) && fs::file_size(path) <= largestSource) {
                addSource(path, shown, name, serial);
            } else {
                m_others.emplace_back(path, shown);
            }
        }
    }

    Work finish() {
        // A dinos.txt counts only where nothing is named as C++, since a report may quote code.
        const bool hasUnit = std::any_of(m_work.sources.begin(), m_work.sources.end(),
                                         [](const Source& one) { return one.isUnit(); });
        for (const auto& [path, shown] : m_others) {
            if (!hasUnit && holdsCode(path)) {
                addSource(path, shown, shown.substr(shown.rfind('/') + 1) + ".cpp", 0);
            } else {
                m_work.others.push_back(shown);
            }
        }
        return m_work;
    }

private:
    void addFolder(const fs::path& folder, const std::string& shown, int depth) {
        for (const fs::path& path : std::set<fs::path>(fs::directory_iterator(folder), {})) {
            const std::string inner =
                (shown.empty() ? "" : shown + '/') + printableLine(textOf(path.filename()));
            if (isLitter(path)) {
                continue;
            }
            // A link may lead to somebody else's work.
            if (fs::is_symlink(path) || !(fs::is_directory(path) || fs::is_regular_file(path))) {
                m_work.others.push_back(inner + " (a link)");
                m_work.isEmpty = false;
            } else if (const std::optional<Student> site = fromSite(path, false);
                       site && site->pieces[0].serial != 0) {
                // Somebody has sorted Canvas's files into folders.
                add(path, (shown.empty() ? "" : shown + '/') + site->pieces[0].name,
                    site->pieces[0].serial, depth);
            } else {
                add(path, inner, 0, depth);
            }
        }
    }

    void addArchive(const fs::path& file, const std::string& shown, int depth) {
        if (depth > deepestArchive) {
            throw NeedsLook(shown + " was not unpacked, since it is inside " +
                            std::to_string(deepestArchive) + " other archives.");
        }
        const Archive archive(file, shown);
        m_unpacked += archive.bytes();
        if (m_unpacked > mostUnpacked) {
            throw NeedsLook(shown +
                            " was not unpacked, since this work would then take more than " +
                            std::to_string(mostUnpacked / megabyte) + " MB.");
        }
        addFolder(archive.unpack(), shown, depth);
    }

    void addSource(const fs::path& file, const std::string& shown, const std::string& name,
                   long long serial) {
        if (!std::ifstream(file)) {
            throw NeedsLook(shown + " cannot be read.");
        }
        const std::string text = withoutInvisibleFaults(readText(file));
        m_work.sources.push_back({shown, name, serial, text, Outline(text)});
    }

    Work m_work;
    std::vector<std::pair<fs::path, std::string>> m_others;
    std::uintmax_t m_unpacked = 0;
};

} // namespace

bool Source::isUnit() const {
    return isUnitName(name);
}

bool mayBeCode(const fs::path& file) {
    return isCodeName(ownName(textOf(file.filename()), false)) || holdsCode(file);
}

std::string harmless(std::string name) {
    std::replace_if(
        name.begin(), name.end(),
        [](unsigned char c) { return std::isalnum(c) == 0 && c != '.' && c != '-'; }, '_');
    return name;
}

Work gather(const std::vector<Piece>& pieces) {
    Gatherer gatherer;
    try {
        for (const Piece& piece : pieces) {
            gatherer.add(piece.path, printableLine(piece.name), piece.serial, 0);
        }
        return gatherer.finish();
    } catch (const fs::filesystem_error& error) {
        throw NeedsLook(textOf(error.path1().filename()) +
                        " cannot be read: " + error.code().message() + '.');
    }
}

} // namespace grader
