#pragma once

// Recordings as files.

#include "recording/Recording.hpp"

#include <filesystem>

namespace wilds {

/// A file's name, safe to print.
std::string nameOf(const std::filesystem::path& file);

/// Throws std::runtime_error with the cause.
std::string readRecordingText(const std::filesystem::path& file);

/// Calls `use()`. Whatever goes wrong is thrown again with the file's name in front.
template <typename Use>
auto aboutFile(const std::filesystem::path& file, Use use) {
    try {
        return use();
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(nameOf(file) + ": " + error.what());
    }
}

/// The files in the user's folder of games, in no order.
std::vector<std::filesystem::path> savedFiles();

/// The same, the most recently played first.
std::vector<std::filesystem::path> savedFilesByAge();

} // namespace wilds
