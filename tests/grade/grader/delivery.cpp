#include "grader/delivery.hpp"

#include "grader/Job.hpp"

namespace grader {
namespace {

fs::path lastSheetFile(const std::string& key, const fs::path& out) {
    return out / ".work" / "last" / digestOf(stemOf(key));
}

/// Takes the first of feedback.txt, new-feedback.txt and so on that is known to be ours, and
/// returns its path if that is not the first.
std::string write(const std::string& text, const std::string& name, const std::string& student,
                  const fs::path& out) {
    const fs::path folder = out / pathOf(student);
    const fs::path record = out / ".history" / pathOf(student);
    std::string digests = readText(record); // of each text that we have written to that folder
    digests += contains(digests, digestOf(text)) ? "" : digestOf(text) + '\n';
    replaceText(record, digests);
    std::string free = name;
    while (fs::exists(folder / free) && !contains(digests, digestOf(readText(folder / free)))) {
        free.insert(0, "new-");
    }
    replaceText(folder / free, text);
    return free == name ? "" : student + '/' + free + '\n';
}

std::string listed(const std::string& heading, const std::string& lines) {
    return lines.empty() ? "" : heading + '\n' + indented(printable(lines));
}

} // namespace

std::string deliver(const std::vector<Sheet>& sheets, const Gradebook& gradebook,
                    const fs::path& out) {
    for (const Sheet& sheet : sheets) {
        replaceText(lastSheetFile(sheet.student.key, out), packed(sheet));
    }
    std::string beside;
    std::string unreached;
    std::string failures;
    for (const Row& row : gradebook.rows()) {
        const std::string key = plainCellOf(row, "grader_key");
        const TeachersWord word = wordIn(row);
        const fs::path last = lastSheetFile(key, out);
        const std::optional<Sheet> sheet =
            fs::exists(last) ? std::optional(unpacked<Sheet>(last)) : std::nullopt;
        if (sheet && isRowOf(*sheet, row)) {
            const std::string& name = sheet->student.name;
            try {
                beside += write(feedbackOf(*sheet, word), "feedback.txt", name, out);
                beside += write(resultsOf(*sheet, word), "results.json", name, out);
            } catch (const std::exception& error) {
                failures += name + ": " + error.what() + '\n';
            }
        } else if (!key.empty() && (sheet || !word.mark.empty() || !word.comment.empty())) {
            unreached += textIn(cellOf(row, "student")) + '\n';
        }
    }
    std::string news =
        listed("The old file may have your changes, so the grader wrote these beside it:", beside) +
        listed("Grade these students again. Their rows and feedback may not agree:", unreached);
    if (!failures.empty()) {
        throw std::runtime_error(news + listed("This feedback could not be written:", failures));
    }
    return news;
}

} // namespace grader
