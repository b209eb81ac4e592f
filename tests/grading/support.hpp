#pragma once

#include "grader/student.hpp"
#include "support/Folder.hpp"
#include "support/catch.hpp"

namespace grader::test {

/// The grader works in the current folder, which is an empty one while this lasts.
class Desk {
public:
    Desk() { fs::current_path(m_folder.path()); }
    ~Desk() {
        std::error_code ignored;
        fs::current_path(m_before, ignored);
    }
    Desk(const Desk&) = delete;
    Desk& operator=(const Desk&) = delete;

private:
    wilds::test::Folder m_folder;
    fs::path m_before = fs::current_path();
};

inline void writeAll(const fs::path& folder, const Files& files) {
    for (const auto& [name, text] : files) {
        writeText(folder / pathOf(name), text);
    }
}

/// The headline of the Halt that it throws. Empty if it throws none.
template <typename Step>
std::string haltOf(Step step) {
    try {
        step();
    } catch (const Halt& halt) {
        return nameOf(halt.status) + ": " + halt.what();
    }
    return "";
}

} // namespace grader::test
