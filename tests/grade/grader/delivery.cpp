#include "grader/delivery.hpp"

namespace grader {
namespace {

/// Takes the first of feedback.txt, new-feedback.txt and so on that no person has changed.
std::string write(const std::string& text, const std::string& name, const fs::path& folder,
                  const std::string& history) {
    std::string free = name;
    while (fs::exists(folder / free) && !contains(history, digestOf(readText(folder / free)))) {
        free.insert(0, "new-");
    }
    replaceText(folder / free, text);
    return free == name
               ? ""
               : textOf(folder.filename()) + ": " + name +
                     " may have your changes, and stays. The grader's is in " + free + ".\n";
}

} // namespace

std::string deliver(const Sheet& sheet, const std::string& student, const fs::path& out) {
    const fs::path folder = out / pathOf(student);
    const fs::path record = out / ".history" / pathOf(student); // a digest of each text of ours
    std::string history = readText(record);
    for (const std::string& digest : {digestOf(feedbackOf(sheet)), digestOf(resultsOf(sheet))}) {
        history += contains(history, digest) ? "" : digest + '\n';
    }
    replaceText(record, history);
    const std::string news = write(feedbackOf(sheet), "feedback.txt", folder, history);
    return news + write(resultsOf(sheet), "results.json", folder, history);
}

} // namespace grader
