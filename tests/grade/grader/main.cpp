// Grades a class. grade.cmake builds this program, and runs it in a folder of its own.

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
            {pathOf(lines.at(3)), dialect, pathOf(lines.at(5))},
            linesOf(replaced(lines.at(6), ",", "\n")),
            std::stoul(lines.at(7))};
}

/// Runs this program again, at a desk of that number.
Summary gradeApart(const Job& job, std::size_t number) {
    const fs::path desk = std::to_string(number);
    writeText(desk / "job", packed(job));
    const Ending ending =
        run({{textOf(fs::absolute("grader.exe")), "student"}, std::chrono::hours(1), {}, {}, desk});
    const std::string cause = ending.exited() ? ending.said : ending.how + ". " + ending.said;
    Summary summary =
        ending.succeeded() ? summaryIn(desk / "summary") : reportFailure(job, {}, cause);
    std::error_code ignored;
    fs::remove_all(desk, ignored);
    return summary;
}

/// Each worker takes the next job, until none is left.
std::vector<Summary> gradeAll(const std::vector<Job>& jobs, std::size_t workers) {
    std::vector<Summary> summaries(jobs.size());
    std::atomic<std::size_t> taken = 0;
    const auto work = [&] {
        for (std::size_t next = taken++; next < jobs.size(); next = taken++) {
            summaries[next] = gradeApart(jobs[next], next + 1);
            std::cerr << '[' + std::to_string(next + 1) + '/' + std::to_string(jobs.size()) + "] " +
                             jobs[next].student.name + ": " + summaries[next].mark + '\n';
        }
    };
    std::vector<std::future<void>> running;
    while (running.size() < std::min(workers, jobs.size())) {
        running.push_back(std::async(std::launch::async, work));
    }
    for (std::future<void>& worker : running) {
        worker.get();
    }
    return summaries;
}

void writeTable(const std::string& table, const fs::path& out) {
    writeText(out / "grades.new.csv", table);
    std::error_code error;
    fs::rename(out / "grades.new.csv", out / "grades.csv", error);
    if (error) {
        throw std::runtime_error(
            "grades.csv cannot be replaced, perhaps because it is open: " + error.message() +
            ". The new marks are in " + textOf(out / "grades.new.csv"));
    }
}

void gradeClass(const Request& request) {
    const std::string pointsTable = readText(request.points);
    const Points points = parsePoints(pointsTable);
    const Toolchain toolchain = prepare(request.toolchain, request.sanitizers);

    const Roster roster = rosterOf(request.submissions, request.out);
    std::string strays;
    for (const std::string& file : roster.strays) {
        strays += file + " is no student's, and was left out.\n";
    }
    std::cerr << (strays.empty() ? "" : '\n' + strays + '\n');
    if (roster.students.empty()) {
        throw std::runtime_error("There is no submission in " + textOf(request.submissions));
    }

    std::vector<Job> jobs;
    for (const Student& student : roster.students) {
        jobs.push_back({student, toolchain, pointsTable, request.out});
    }
    const std::vector<Summary> summaries = gradeAll(jobs, request.jobs);

    writeTable(tableOf(summaries), request.out);
    std::cerr << overviewOf(summaries, points) << "\nThe marks are in " << textOf(request.out)
              << "/grades.csv\n";
}

} // namespace

/// With an argument, it grades just the student whose job is in this folder.
int main(int argc, char** /*argv*/) {
    try {
        if (argc > 1) {
            writeText("summary", packed(gradeStudent(jobIn("job"))));
        } else {
            gradeClass(readRequest());
        }
        return 0;
    } catch (const std::exception& error) {
        std::cerr << printable(error.what()) << '\n';
        return 1;
    }
}
