#pragma once

// Recordings as files.

#include "recording/Recording.hpp"

#include <filesystem>

namespace wilds {

/// A file's name, safe to print.
std::string nameOf(const std::filesystem::path& file);

/// Throws std::runtime_error with the cause.
std::string readText(const std::filesystem::path& file);

/// Calls `use()`. Whatever goes wrong is thrown again with the file's name in front.
template <typename Use>
auto aboutFile(const std::filesystem::path& file, Use use) {
    try {
        return use();
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(nameOf(file) + ": " + error.what());
    }
}

/// Sentences on those files, each of which is given with its cause. Empty if there are none.
std::string aboutSkipped(const std::vector<std::string>& files);

/// The files in the user's folder of games, or in a folder within it, in no order. Throws if it is
/// there but cannot be read.
std::vector<std::filesystem::path> savedFiles(std::string_view within = "");
/// None if the folder cannot be read, since a game can be played all the same.
std::vector<std::filesystem::path> savedFilesIfAny();

bool isInStateFolder(const std::filesystem::path& file);

/// Whether a game that is still running has the file.
bool isInUse(const std::filesystem::path& file);

// A file's name holds its order and the day of its daily game. So a new game can take its place
// after the others, and find earlier attempts, without reading them all.

/// As in dinos-20261225-083000.wilds.
std::filesystem::path fileNameFor(const Deal& deal, Order order);

/// The greatest order that a name in the state folder holds.
Order latestNamedOrder();

/// False if the name shows that the file is not of that day's daily game.
bool mayBeDailyOf(Day day, const std::filesystem::path& file);

} // namespace wilds
