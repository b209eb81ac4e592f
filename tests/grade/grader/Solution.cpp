// Gives the files of a solution harmless names, and smooths over the habits of the compiler that it
// was written for.

#include "grader/Solution.hpp"

#include "grader/lexer.hpp"

#include <algorithm>

namespace grader {
namespace {

/// What stands in for a header that only some compilers have. Nothing if it is not one of those.
std::optional<std::string> standIn(const std::string& include) {
    const std::string name = lowered(replaced(include, "\\", "/"));
    if (isOneOf(name, "bits/stdc++.h stdafx.h pch.h")) {
        return "#include \"habits/library.hpp\"";
    }
    if (isOneOf(name, "tchar.h targetver.h sdkddkver.h")) {
        return "#include \"habits/visual.hpp\"";
    }
    return std::nullopt;
}

/// No two have the same one, even where case makes no difference.
std::map<const Source*, std::string> namesFor(const std::set<const Source*>& used) {
    std::map<const Source*, std::string> names;
    std::set<std::string> taken;
    for (const Source* source : used) {
        std::string name = harmless(source->name);
        while (!taken.insert(lowered(name)).second) {
            name.insert(0, "_");
        }
        names[source] = name;
    }
    return names;
}

/// Each #include of the student's own points at the file where it now is.
std::string withIncludesMended(const Source& source, const std::vector<Source>& sources,
                               const std::map<const Source*, std::string>& names) {
    std::vector<std::string> lines = linesOf(source.text);
    const std::vector<std::string> bare = linesOf(bareCode(source.text));
    for (const auto& [number, include] : source.outline.includes) {
        const Source* own = resolve(include, source, sources);
        if (const std::optional<std::string> mended =
                own != nullptr ? "#include \"" + names.at(own) + '"' : standIn(include)) {
            std::string& line = lines.at(number);
            const std::size_t start = bare.at(number).find('#');
            const std::size_t name = line.find(include, line.find_first_of("\"<", start));
            line.replace(start, name + include.size() + 1 - start, *mended);
        }
    }
    std::string text;
    for (const std::string& line : lines) {
        text += line + '\n';
    }
    return text;
}

} // namespace

Solution solutionOf(const Work& work, const Choice& choice, Assignment assignment) {
    const std::map<const Source*, std::string> names = namesFor(choice.used);
    Solution solution{assignment};
    solution.linksAlone = choice.hasMain;
    for (const Source* source : choice.used) {
        solution.files[names.at(source)] = withIncludesMended(*source, work.sources, names);
        solution.linksAlone = solution.linksAlone && !source->outline.hasVoidMain;
    }
    for (const Source* unit : choice.units) {
        solution.units.push_back(sourceFolder + names.at(unit));
    }
    solution.mayLackUnits = choice.used.size() > 1 ||
                            std::any_of(choice.leftOut.begin(), choice.leftOut.end(),
                                        [](const auto& entry) { return entry.first->isUnit(); });
    return solution;
}

/// Every file is named, though a long list of those that are no C++ is cut short.
std::string accountOf(const Work& work, const Choice& choice) {
    std::string used;
    std::string leftOut;
    for (const Source& source : work.sources) {
        const auto reason = choice.leftOut.find(&source);
        if (choice.used.count(&source) > 0) {
            used += "    " + source.path + '\n';
        } else {
            leftOut += "    " + source.path +
                       (reason != choice.leftOut.end() ? " (" + reason->second + ")\n" : "\n");
        }
    }
    constexpr std::size_t longest = 20;
    for (std::size_t i = 0; i < std::min(work.others.size(), longest); ++i) {
        leftOut += "    " + work.others[i] + '\n';
    }
    if (work.others.size() > longest) {
        leftOut +=
            "    and " + std::to_string(work.others.size() - longest) + " more that are no C++\n";
    }
    return (used.empty() ? "" : "Built from:\n" + used) +
           (leftOut.empty() ? "" : (used.empty() ? "Handed in:\n" : "Left out:\n") + leftOut);
}

} // namespace grader
