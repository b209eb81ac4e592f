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

/// A valley with that mark out of 10, or with none.
inline Sheet sheetFor(const Student& student, std::optional<double> points,
                      const std::string& work) {
    using State = Verdict::State;
    Sheet sheet{student, Assignment::valley, points ? Status::marked : Status::needsLook};
    sheet.results = {{points.value_or(4), {Verdict::Kind::judged, "Kept", State::passed}},
                     {10 - points.value_or(4),
                      {Verdict::Kind::judged, "Lost", points ? State::failed : State::needsLook}}};
    sheet.work = work;
    return sheet;
}

/// Of a student whose work was NAME.cpp, or came from a site if they have an id.
inline Sheet graded(const std::string& name, std::optional<double> points,
                    const std::string& work = "a", const std::string& id = "") {
    Student student{name, id};
    student.key = rowKeyOf(name, id, name + ".cpp");
    return sheetFor(student, points, work);
}

inline void edit(const fs::path& file, const std::string& part, const std::string& by) {
    REQUIRE(contains(readText(file), part));
    writeText(file, replaced(readText(file), part, by));
}

inline void editTable(const std::string& part, const std::string& by) {
    edit("out/grades.csv", part, by);
}

/// The text of what it throws. Empty if it throws nothing.
template <typename Step>
std::string errorOf(Step step) {
    try {
        step();
    } catch (const std::runtime_error& error) {
        return error.what();
    }
    return "";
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
