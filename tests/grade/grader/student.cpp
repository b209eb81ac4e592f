#include "grader/student.hpp"

namespace grader {
namespace {

const std::string failureHeadline = "The grader failed on this work. ";

Sheet sheetFor(const Job& job) {
    const Points points = parsePoints(job.pointsTable);
    Sheet sheet{job.student};
    try {
        const Build build(job.toolchain, solutionFor(sheet));
        mark(sheet, evidenceOf(build), points);
    } catch (const Halt& halt) {
        mark(sheet, halt, points);
    } catch (const std::exception& error) {
        mark(sheet, NeedsLook(failureHeadline + error.what()), points);
    }
    return sheet;
}

} // namespace

Solution solutionFor(Sheet& sheet) {
    const Work work = gather(sheet.student.pieces);
    sheet.files = accountOf(work, {});
    const Assignment assignment = assignmentOf(work);
    sheet.assignment = assignment;
    const Choice choice = choose(work.sources, assignment);
    sheet.files = accountOf(work, choice);
    return solutionOf(work, choice, assignment);
}

Evidence evidenceOf(const Build& build, const Environment& variables) {
    return {build.solution().files, build.missingReturns(),
            readingOf(build.solution(), build.units()), trialsOf(build, variables),
            build.toolchain().unchecked};
}

Summary gradeStudent(const Job& job) {
    const Sheet sheet = sheetFor(job);
    try {
        writeFeedback(sheet, job.out);
    } catch (const std::exception& error) {
        return reportFailure(job, sheet.assignment, printable(error.what()));
    }
    return summaryOf(sheet);
}

Summary reportFailure(const Job& job, std::optional<Assignment> assignment,
                      const std::string& cause) {
    Sheet sheet{job.student, assignment, Status::needsLook, failureHeadline + cause};
    try {
        writeFeedback(sheet, job.out);
    } catch (const std::exception&) {
        sheet.headline += " Its feedback could not be written.";
    }
    return summaryOf(sheet);
}

} // namespace grader
