#pragma once

#include "recording/files.hpp"

namespace wilds {

/// A kind of file about the puzzles, to which lines are only ever added. The first gives its format
/// and version. Each other has a number, a word and a time.
struct Logbook {
    struct Entry {
        std::string number;
        std::string word;
        std::string when;
    };
    /// False if it is no entry of this kind of file.
    using Take = std::function<bool(const Entry&)>;

    /// They have a folder of their own, since each file among the games is taken for a recording.
    static constexpr std::string_view folder = "puzzles";

    std::string_view format;
    int version;
    std::string_view holds;    ///< such as "puzzle results"
    std::string_view expected; ///< what a line has, in words

    /// Throws std::runtime_error with the line and the cause.
    FileEnd parse(std::string_view text, const Take& take) const;

    // The next two throw std::runtime_error with the file and the cause, and then leave it as it
    // is.

    /// There need be no such file.
    FileEnd load(std::string_view name, const Take& take) const;
    /// Loads it, and adds a line with the present time.
    void add(std::string_view name, std::string_view numberAndWord, const Take& take) const;
};

} // namespace wilds
