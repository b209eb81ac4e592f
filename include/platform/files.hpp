#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

namespace wilds::platform {

/// Paths to and from UTF-8, which is not the narrow encoding on every system.
inline std::filesystem::path pathFrom(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

inline std::string textOf(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

// The functions below throw std::system_error.

/// Where this user's games are kept. It may not exist yet. Throws if there is no home.
std::filesystem::path stateFolder();

/// The same for the user's settings.
std::filesystem::path configFolder();

/// Makes the folder and its missing parents, private to the user.
void makePrivateFolder(const std::filesystem::path& folder);

/// A file that we alone append to. The lock ends with the process, however that ends.
class LockedFile {
public:
    enum class Mode : std::uint8_t {
        create, ///< private to the user; fails with errc::file_exists rather than overwrite
        reopen  ///< fails with errc::device_or_resource_busy if another process has it
    };

    LockedFile(const std::filesystem::path& path, Mode mode);
    ~LockedFile();
    LockedFile(const LockedFile&) = delete;
    LockedFile& operator=(const LockedFile&) = delete;

    /// The whole file, through the lock: on some network drives no other reader may have it.
    /// Fails with errc::file_too_large beyond `most` bytes.
    std::string read(std::size_t most) const;

    /// Whether the path still leads to this file.
    bool isAt(const std::filesystem::path& path) const;

    /// Unbuffered: once this returns, the bytes survive the process.
    void append(std::string_view bytes) const;
    void truncate(std::size_t size) const;

private:
    int m_descriptor;
};

} // namespace wilds::platform
