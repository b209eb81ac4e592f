#ifndef _WIN32

#include "platform/files.hpp"
#include "platform/posix.hpp"
#include "platform/process.hpp"

#include <array>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

namespace wilds::platform {
namespace {

[[noreturn]] void fail(int error) {
    throw std::system_error(error, std::generic_category());
}

/// The XDG rules: a variable that is empty or relative is ignored.
std::filesystem::path folderFrom(const char* variable, const char* inHome) {
    if (const std::filesystem::path base = environment(variable); base.is_absolute()) {
        return base / "wilds";
    }
    const std::filesystem::path home = environment("HOME");
    std::error_code ignored;
    if (!home.is_absolute() || !std::filesystem::is_directory(home, ignored)) {
        throw std::system_error(ENOENT, std::generic_category(), "HOME");
    }
    return home / inHome / "wilds";
}

} // namespace

std::filesystem::path stateFolder() {
    return folderFrom("XDG_STATE_HOME", ".local/state");
}

std::filesystem::path configFolder() {
    return folderFrom("XDG_CONFIG_HOME", ".config");
}

void makePrivateFolder(const std::filesystem::path& folder) {
    std::filesystem::path partial;
    for (const std::filesystem::path& part : folder) {
        partial /= part;
        std::error_code ignored;
        if (!std::filesystem::is_directory(partial, ignored) &&
            mkdir(partial.c_str(), S_IRWXU) != 0 && errno != EEXIST) {
            fail(errno);
        }
    }
}

LockedFile::LockedFile(const std::filesystem::path& path, Mode mode) {
    const bool creating = mode == Mode::create;
    const int flags =
        O_RDWR | O_APPEND | O_CLOEXEC | O_NOCTTY | O_NONBLOCK | (creating ? O_CREAT | O_EXCL : 0);
    m_descriptor = retrying([&] { return open(path.c_str(), flags, S_IRUSR | S_IWUSR); });
    if (m_descriptor < 0) {
        fail(errno);
    }
    // flock, because a POSIX record lock would end when a list of the games reads the file. A new
    // file can be locked only for a moment, by someone looking for a game to resume, so we wait.
    // Where the file system has no locks, we go on without.
    const int operation = creating ? LOCK_EX : LOCK_EX | LOCK_NB;
    if (retrying([&] { return flock(m_descriptor, operation); }) != 0 && errno == EWOULDBLOCK) {
        close(m_descriptor);
        fail(EBUSY);
    }
}

LockedFile::~LockedFile() {
    close(m_descriptor);
}

std::string LockedFile::read(std::size_t most) const {
    std::string text;
    std::array<char, 16384> buffer;
    while (text.size() <= most) {
        const auto count =
            retrying([&] { return ::read(m_descriptor, buffer.data(), buffer.size()); });
        if (count < 0) {
            fail(errno);
        }
        if (count == 0) {
            return text;
        }
        text.append(buffer.data(), static_cast<std::size_t>(count));
    }
    fail(EFBIG);
}

bool LockedFile::isAt(const std::filesystem::path& path) const {
    struct stat ours {};
    struct stat named {};
    return fstat(m_descriptor, &ours) == 0 && stat(path.c_str(), &named) == 0 &&
           ours.st_dev == named.st_dev && ours.st_ino == named.st_ino;
}

void LockedFile::append(std::string_view bytes) const {
    if (!writeAll(m_descriptor, bytes)) {
        fail(errno);
    }
}

void LockedFile::truncate(std::size_t size) const {
    if (retrying([&] { return ftruncate(m_descriptor, static_cast<off_t>(size)); }) != 0) {
        fail(errno);
    }
}

} // namespace wilds::platform

#endif
