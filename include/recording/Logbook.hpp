#pragma once

#include "recording/files.hpp"

namespace wilds {

/// A kind of file about the puzzles, to which lines are only ever added. The first gives its format
/// and version, and so does one before the lines of a later version. Each other has a number, some
/// words and a time.
struct Logbook {
    struct Entry {
        std::string number;
        std::vector<std::string> words; ///< at least one
        std::string when;
    };
    /// False if it is no entry of this kind of file.
    using Take = std::function<bool(const Entry&)>;

    /// They have a folder of their own, since each file among the games is taken for a recording.
    static constexpr std::string_view folder = "puzzles";

    std::string_view format;
    int version; ///< that is written; earlier ones are read too
    std::size_t mostWords;
    std::string_view holds;    ///< such as "puzzle results"
    std::string_view expected; ///< what a line has, in words

    struct Ending {
        FileEnd file;
        int version = 0; ///< of the last lines; 0 in an empty file
    };

    /// Throws std::runtime_error with the line and the cause.
    Ending parse(std::string_view text, const Take& take) const;

    // The next two throw std::runtime_error with the file and the cause, and then leave it as it
    // is.

    /// There need be no such file.
    Ending load(std::string_view name, const Take& take) const;
    /// Loads it, and adds a line with the present time.
    void add(std::string_view name, std::string_view numberAndWords, const Take& take) const;
};

} // namespace wilds
