// Grades a class. grade.cmake builds this program, and runs it in a folder of its own.

#include "grader/Gradebook.hpp"
#include "grader/delivery.hpp"
#include "grader/student.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <iostream>

namespace {

using namespace grader;

/// What the teacher asked for.
struct Request {
    fs::path submissions;
    fs::path out;
    fs::path points;
    Toolchain toolchain;
    Words sanitizers;
    std::size_t jobs;
};

/// It comes in a file, since Windows gives a program its arguments in a local code page.
Request readRequest() {
    const Words lines = linesOf(readText("request"));
    const Dialect dialect = lines.at(4) == "msvc" ? Dialect::msvc : Dialect::gnu;
    return {pathOf(lines.at(0)),
            pathOf(lines.at(1)),
            pathOf(lines.at(2)),
            {pathOf(lines.at(3)), dialect, pathOf(lines.at(5)), fs::current_path().parent_path()},
            linesOf(replaced(lines.at(6), ",", "\n")),
            std::stoul(lines.at(7))};
}

/// It is kept for as long as this program is, unless the machine was too busy to tell.
Toolchain toolchainFor(const Request& request) {
    const fs::path file = request.toolchain.built / "toolchain";
    if (!fs::exists(file) || unpacked<Toolchain>(file).wasSlow) {
        const Toolchain toolchain = prepare(request.toolchain, request.sanitizers);
        requireRoom();
        replaceText(file, packed(toolchain));
    }
    return unpacked<Toolchain>(file);
}

/// Runs this program again, at a desk of that number.
Sheet gradeApart(const Job& job, std::size_t number) {
    const fs::path desk = std::to_string(number);
    writeText(desk / "job", packed(job));
    const Ending ending = run({{textOf(job.toolchain.built / "grader.exe"), "student"},
                               std::chrono::hours(1),
                               {},
                               {},
                               desk});
    const std::string cause = ending.exited() ? ending.said : ending.how + ". " + ending.said;
    const Sheet failure{
        job.student, {}, Status::needsLook, "The grader failed on this work. " + cause};
    Sheet sheet = ending.succeeded() ? unpacked<Sheet>(desk / "sheet") : failure;
    std::error_code ignored;
    fs::remove_all(desk, ignored);
    return sheet;
}

/// Each worker takes the next job, until none is left.
std::vector<Sheet> gradeAll(const std::vector<Job>& jobs, std::size_t workers,
                            const Gradebook& gradebook) {
    std::vector<Sheet> sheets(jobs.size());
    std::atomic<std::size_t> taken = 0;
    const auto work = [&] {
        for (std::size_t next = taken++; next < jobs.size(); next = taken++) {
            const Sheet& sheet = sheets[next] = gradeApart(jobs[next], next + 1);
            gradebook.checkAssignment(sheet); // so as not to grade a whole class in vain
            std::cerr << '[' + std::to_string(next + 1) + '/' + std::to_string(jobs.size()) + "] " +
                             sheet.student.name + ": " + sheet.inBrief() + '\n';
        }
    };
    std::vector<std::future<void>> running;
    while (running.size() < std::min(workers, jobs.size())) {
        running.push_back(std::async(std::launch::async, work));
    }
    for (std::future<void>& worker : running) {
        worker.get();
    }
    return sheets;
}

void gradeClass(const Request& request) {
    const std::string pointsTable = readText(request.points);
    const Points points = parsePoints(pointsTable);
    Gradebook gradebook(request.out);
    const Roster roster = rosterOf(request.submissions, request.out, gradebook.keys());
    std::cerr << roster.warnings;
    if (roster.students.empty()) {
        throw std::runtime_error("There is no submission in " + textOf(request.submissions));
    }

    Toolchain toolchain = toolchainFor(request);
    toolchain.lanes = std::max<std::size_t>(request.jobs / roster.students.size(), 1);
    std::cerr << toolchain.unchecked << (toolchain.unchecked.empty() ? "" : "\n");
    std::vector<Job> jobs;
    for (const Student& student : roster.students) {
        jobs.push_back({student, toolchain, pointsTable});
    }
    const std::vector<Sheet> sheets = gradeAll(jobs, request.jobs, gradebook);

    const std::string news = gradebook.enter(sheets);
    if (sheets.size() == 1) {
        std::cout << '\n'
                  << feedbackOf(sheets[0], wordIn(gradebook.rowFor(sheets[0].student)))
                  << std::flush;
    } else {
        std::cerr << overviewOf(sheets, points, gradebook);
    }
    std::cerr << '\n' << news << "The marks are in " << textOf(request.out / "grades.csv") << '\n';
    std::cerr << deliver(sheets, gradebook, request.out);
}

} // namespace

/// With an argument, it grades just the student whose job is in this folder.
int main(int argc, char** /*argv*/) {
    try {
        if (argc > 1) {
            writeText("sheet", packed(gradeStudent(unpacked<Job>("job"))));
        } else {
            requireRoom();
            gradeClass(readRequest());
        }
        return 0;
    } catch (const std::exception& error) {
        std::cerr << printable(error.what()) << '\n';
        return 1;
    }
}
