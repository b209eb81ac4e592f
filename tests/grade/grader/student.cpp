#include "grader/student.hpp"

namespace grader {
namespace {

/// Where the sheet of that job is kept. The folder is emptied when the grader changes.
fs::path keptFile(Job job, const Sheet& sheet) {
    job.student.pieces.clear(); // it makes no difference where they lie
    job.toolchain.lanes = 1;
    return job.toolchain.built / "sheets" / digestOf(packed(job) + sheet.work + sheet.files);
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
    return {build.solution().files, readingOf(build.solution(), build.units()),
            trialsOf(build, variables), build.toolchain().unchecked};
}

Sheet gradeStudent(const Job& job) {
    const Points points = parsePoints(job.pointsTable);
    Sheet sheet{job.student};
    try {
        const Solution solution = solutionFor(sheet);
        if (fs::exists(keptFile(job, sheet))) {
            return unpacked<Sheet>(keptFile(job, sheet));
        }
        mark(sheet, evidenceOf(Build::of(job.toolchain, solution)), points);
    } catch (const Halt& halt) {
        mark(sheet, halt, points);
        sheet.work = sheet.work.empty() ? digestOf(halt.what()) : sheet.work;
    }
    requireRoom();
    // This machine may be why no rule could be tried, so the next run tries again.
    if (sheet.hasMark() || sheet.headline.empty()) {
        replaceText(keptFile(job, sheet), packed(sheet));
    }
    return sheet;
}

} // namespace grader
