#pragma once

// Who handed in what.

#include "clerk/clerk.hpp"

#include <optional>

namespace clerk {

/// A file or a folder that was handed in.
struct Piece {
    fs::path path;
    std::string
        name; ///< without what the course site put before it; empty for the student's whole folder
    long long serial = 0; ///< Canvas's number for a file, which is higher for a later one
};

struct Student {
    std::string name;
    std::string id;   ///< the course site's, if there is one
    std::string late; ///< yes or no, if the site tells
    std::vector<Piece> pieces;
};

/// The student whose one piece that is. Nothing if it is not named as Canvas or Moodle names it.
std::optional<Student> fromSite(const fs::path& path, bool isFolder);

Student readStudent(const fs::path& desk);

/// What an archiver, an editor or a build has left behind.
bool isLitter(const fs::path& file);

} // namespace clerk
