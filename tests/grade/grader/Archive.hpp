#pragma once

// A zip file or the like. CMake lists it and unpacks it, into a numbered folder in this one.

#include "grader/text.hpp"

#include <cstdint>

namespace grader {

inline constexpr std::uintmax_t megabyte = 1'000'000;

bool isArchive(const fs::path& file);

/// Each of these throws NeedsLook with the reason, which has `name` for the archive.
class Archive {
public:
    Archive(const fs::path& file, std::string name);

    /// The paths of what it holds.
    const std::vector<std::string>& entries() const { return m_entries; }
    /// The room that it will take, with a block for each file.
    std::uintmax_t bytes() const { return m_bytes; }
    /// Returns the folder. It refuses an archive that would write outside that.
    fs::path unpack() const;

private:
    /// Returns what CMake prints.
    std::string tar(const std::string& verb) const;

    std::string m_name;
    fs::path m_folder;
    std::vector<std::string> m_entries;
    std::vector<std::string> m_links;
    std::uintmax_t m_bytes = 0;
};

} // namespace grader
