#include "grader/student.hpp"

namespace grader {
namespace {

const std::string failureHeadline = "The grader failed on this work. ";

/// Where the sheet of that job is kept. The folder is emptied when the compiler or the grader
/// changes.
fs::path keptFile(const Job& job, const Sheet& sheet) {
    return job.toolchain.built / "sheets" /
           digestOf(job.student.name + sheet.work + sheet.files + job.pointsTable);
}

} // namespace

Solution solutionFor(Sheet& sheet) {
    const Work work = gather(sheet.student.pieces);
    sheet.work = digestOf(work.digests);
    sheet.files = accountOf(work, {});
    const Assignment assignment = assignmentOf(work);
    sheet.assignment = assignment;
    checkForTwoPeople(sheet.student, work.sources);
    const Choice choice = choose(work.sources, assignment);
    sheet.files = accountOf(work, choice);
    return solutionOf(work, choice, assignment);
}

Evidence evidenceOf(const Build& build, const Environment& variables) {
    return {build.solution().files, build.missingReturns(),
            readingOf(build.solution(), build.units()), trialsOf(build, variables),
            build.toolchain().unchecked};
}

Sheet gradeStudent(const Job& job) {
    const Points points = parsePoints(job.pointsTable);
    Sheet sheet{job.student};
    bool isLasting = true;
    try {
        const Solution solution = solutionFor(sheet);
        if (fs::exists(keptFile(job, sheet))) {
            sheet = unpacked<Sheet>(keptFile(job, sheet));
            sheet.student = job.student;
            return sheet;
        }
        mark(sheet, evidenceOf(Build::of(job.toolchain, solution)), points);
    } catch (const Halt& halt) {
        mark(sheet, halt, points);
        isLasting = halt.isLasting;
        sheet.work = sheet.work.empty() ? digestOf(halt.what()) : sheet.work;
    } catch (const std::exception& error) {
        mark(sheet, NeedsLook(failureHeadline + error.what()), points);
        isLasting = false;
    }
    if (isLasting) {
        replaceText(keptFile(job, sheet), packed(sheet));
    }
    return sheet;
}

Sheet failureFor(const Student& student, const std::string& cause) {
    return {student, std::nullopt, Status::needsLook, failureHeadline + cause};
}

} // namespace grader
