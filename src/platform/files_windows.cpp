#ifdef _WIN32

#include "platform/files.hpp"
#include "platform/process.hpp"

#include <cerrno>
#include <cstdlib>

#include <fcntl.h>
#include <io.h>
#include <share.h>
#include <sys/stat.h>
#include <winerror.h>

namespace wilds::platform {
namespace {

[[noreturn]] void fail(int error) {
    throw std::system_error(error, std::generic_category());
}

std::filesystem::path folderFrom(const char* variable) {
    const std::filesystem::path base = pathFrom(environment(variable));
    if (!base.is_absolute()) {
        throw std::system_error(ENOENT, std::generic_category(), variable);
    }
    return base / "wilds";
}

} // namespace

std::filesystem::path stateFolder() {
    return folderFrom("LOCALAPPDATA");
}

std::filesystem::path configFolder() {
    return folderFrom("APPDATA");
}

/// Whatever is made under those two inherits their privacy.
void makePrivateFolder(const std::filesystem::path& folder) {
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error) {
        throw std::system_error(error);
    }
}

LockedFile::LockedFile(const std::filesystem::path& path, Mode mode) {
    const int flags = _O_RDWR | _O_APPEND | _O_BINARY | _O_NOINHERIT |
                      (mode == Mode::create ? _O_CREAT | _O_EXCL : 0);
    // Refusing to share writing is the lock.
    m_descriptor = _wsopen(path.c_str(), flags, _SH_DENYWR, _S_IREAD | _S_IWRITE);
    if (m_descriptor < 0 && errno == EACCES && _doserrno == ERROR_SHARING_VIOLATION) {
        fail(mode == Mode::create ? EEXIST : EBUSY);
    }
    if (m_descriptor < 0) {
        fail(errno);
    }
}

LockedFile::~LockedFile() {
    _close(m_descriptor);
}

std::string LockedFile::read(std::size_t most) const {
    const long long size = _filelengthi64(m_descriptor);
    if (size < 0 || static_cast<std::size_t>(size) > most) {
        fail(size < 0 ? errno : EFBIG);
    }
    std::string text(static_cast<std::size_t>(size), '\0');
    if (_read(m_descriptor, text.data(), static_cast<unsigned>(size)) != size) {
        fail(EIO);
    }
    return text;
}

/// Windows lets nobody move or delete a file that we have open.
bool LockedFile::isAt(const std::filesystem::path& /*path*/) const {
    return true;
}

void LockedFile::append(std::string_view bytes) const {
    while (!bytes.empty()) {
        const int count = _write(m_descriptor, bytes.data(), static_cast<unsigned>(bytes.size()));
        if (count <= 0) {
            fail(count < 0 ? errno : ENOSPC);
        }
        bytes.remove_prefix(static_cast<std::size_t>(count));
    }
}

void LockedFile::truncate(std::size_t size) const {
    if (_chsize(m_descriptor, static_cast<long>(size)) != 0) {
        fail(errno);
    }
}

} // namespace wilds::platform

#endif
