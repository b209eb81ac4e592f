#include "cli/settings.hpp"

#include "cli/commandLine.hpp"
#include "cli/shell.hpp"
#include "core/lists.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "platform/files.hpp"
#include "recording/files.hpp"

#include <utility>

namespace wilds {
namespace {

namespace fs = std::filesystem;

/// Empty if there is no such file.
std::string textIn(const fs::path& file) {
    return aboutFile(file, [&] { return fs::exists(file) ? readText(file) : ""; });
}

struct SettingsLine {
    std::vector<Flag> options;
    std::string comment;
};

/// Throws UsageError.
SettingsLine readLine(std::string_view line, const Request& context) {
    line = trimmed(line);
    const std::string_view comment = commentIn(line, *context.program);
    line.remove_suffix(comment.size());
    return {optionsIn(line, Source::settingsFile, context), std::string(comment)};
}

std::vector<std::string_view> linesIn(std::string_view text) {
    const char end = text.find('\n') == std::string_view::npos ? '\r' : '\n';
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        lines.push_back(takeLine(text, end));
    }
    return lines;
}

} // namespace

std::string settingFor(const std::string& spelling, const std::string& value) {
    const bool plain = value.find_first_of(" \t'\"#") == std::string::npos;
    const char* gap = value.starts_with('-') ? "=" : " ";
    return spelling + (value.empty() ? "" : gap) + (plain ? value : inQuotes(value));
}

Request withSettings(Request request, std::string_view text, const std::string& name) {
    constexpr std::size_t mostNamed = 5;
    std::erase_if(request.given,
                  [](const Flag& given) { return given.source == Source::settingsFile; });
    request.settle();
    std::vector<std::string> complaints;
    int number = 0;
    for (const std::string_view line : linesIn(text)) {
        ++number;
        try {
            const Request next = withDefaults(request, readLine(line, request).options);
            if (next.record != request.record) { // that file would exist by the second game
                throw UsageError("--record belongs on the command line");
            }
            request = next;
        } catch (const UsageError& error) {
            complaints.push_back("Line " + std::to_string(number) + " of " + name +
                                 " is ignored: " + error.what() + '.');
        }
    }
    complaints.resize(std::min(complaints.size(), mostNamed));
    request.warnings.insert(request.warnings.end(), complaints.begin(), complaints.end());
    return request;
}

Request withSavedSettings(const Request& request) {
    if (!request.onTerminal || request.help || request.version) {
        return request;
    }
    try {
        const fs::path file = platform::configFolder() / "options";
        return withSettings(request, textIn(file), nameOf(file));
    } catch (const std::system_error&) {
        return request; // with no home, nothing was saved
    } catch (const std::runtime_error& error) {
        Request warned = request;
        warned.warnings.push_back("Your settings cannot be read: " + printable(error.what()) + '.');
        return warned;
    }
}

std::string withSettingsChanged(std::string_view text, const Request& context,
                                const std::vector<std::string_view>& names, std::string added) {
    std::string result;
    for (const std::string_view original : linesIn(text)) {
        SettingsLine line;
        try {
            line = readLine(original, context);
        } catch (const UsageError&) {
            line = {}; // a bad line stays, for its author to mend
        }
        if (std::erase_if(line.options, [&](const Flag& flag) {
                return contains(names, flag.option->name);
            }) == 0) {
            result.append(original) += '\n';
            continue;
        }
        std::string kept;
        for (const Flag& flag : line.options) {
            kept += settingFor(flag.spelling(), flag.value) + '\n';
        }
        // The new setting takes the old one's place, where its comments are.
        kept += std::exchange(added, {});
        kept = trimmed(concat(trimmed(kept), ' ', line.comment));
        result += kept.empty() ? "" : kept + '\n';
    }
    return added.empty() ? result : result + added + '\n';
}

void saveSettings(const Request& context, const std::vector<std::string_view>& names,
                  const std::string& added) {
    platform::makePrivateFolder(platform::configFolder());
    const fs::path file =
        fs::weakly_canonical(platform::configFolder() / "options"); // a link stays
    const std::string text = withSettingsChanged(textIn(file), context, names, added);
    const fs::path draft = fs::path(file) += '.' + std::to_string(freshSeed());
    try {
        platform::LockedFile(draft, platform::LockedFile::Mode::create).append(text);
        fs::rename(draft, file);
    } catch (const std::system_error& error) {
        std::error_code ignored;
        fs::remove(draft, ignored);
        throw std::runtime_error(nameOf(file) + ": " + error.code().message());
    }
}

} // namespace wilds
