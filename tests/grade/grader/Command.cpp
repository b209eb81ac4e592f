#include "grader/Command.hpp"

#include <atomic>
#include <cstdlib>
#include <iostream>

namespace grader {
namespace {

/// As one argument of CMake's, in which nothing has a meaning.
std::string inBrackets(const std::string& text) {
    std::string bar = "=";
    while (contains(text + ']', ']' + bar + ']')) {
        bar += '=';
    }
    return " [" + bar + '[' + text + ']' + bar + ']';
}

std::string argumentFor(const fs::path& path) {
    return inBrackets(textOf(fs::absolute(path)));
}

std::string scriptFor(const Command& command, const fs::path& input, const fs::path& ending) {
    std::string script;
    for (const auto& [name, value] : command.environment) {
        script += "set(ENV{" + name + '}' + inBrackets(value) + ")\n";
    }
    script += "execute_process(COMMAND";
    for (const std::string& word : command.words) {
        script += word == cmakeItself ? " \"" + word + '"' : inBrackets(word);
    }
    script += "\n    TIMEOUT " + std::to_string(command.limit.count()) + " WORKING_DIRECTORY" +
              argumentFor(command.folder) + " INPUT_FILE" + argumentFor(input) +
              " RESULT_VARIABLE how ENCODING UTF-8";
    const std::string errors = argumentFor(fs::path(command.outputFile) += ".errors");
    script += command.outputFile.empty()
                  ? " OUTPUT_VARIABLE said ERROR_VARIABLE said)\n"
                  : " OUTPUT_FILE" + argumentFor(command.outputFile) + " ERROR_FILE" + errors +
                        ")\nfile(READ" + errors + " said LIMIT 500000)\n";
    script += "file(WRITE" + argumentFor(ending) + " \"${how}\\n${said}\")\n";
    const std::string isLast =
        command.mayFail ? "how MATCHES timeout OR how EQUAL " + std::to_string(grading::givenUp)
                        : "NOT how EQUAL 0";
    return script + "if(" + isLast + ")\n    return()\nendif()\n";
}

/// No text of a student's reaches the shell: the script has a name of our own, and CMake's path is
/// in the environment.
void runScript(const fs::path& script) {
    const std::string cmake = fs::path::preferred_separator == '/' ? "exec \"$GRADING_CMAKE\""
                                                                   : "call \"%GRADING_CMAKE%\"";
    // While it waits here, Ctrl-C does not reach this program. It ends the script, which never
    // fails otherwise, and then nothing more may be written.
    if (std::system((cmake + " -P " + textOf(script)).c_str()) != 0) {
        std::cerr << "The grader was stopped, or could not run CMake.\n";
        std::_Exit(1);
    }
}

} // namespace

std::vector<Ending> runInTurn(const std::vector<Command>& commands) {
    static std::atomic<int> count = 0;
    const fs::path folder = "commands-" + std::to_string(++count);
    const auto endingOf = [&](std::size_t number) { return folder / std::to_string(number); };
    std::string script;
    for (std::size_t number = 0; number < commands.size(); ++number) {
        script += scriptFor(commands[number], folder / "nothing", endingOf(number));
    }
    writeText(folder / "nothing", "");
    writeText(folder / "run.cmake", script);
    runScript(folder / "run.cmake");

    std::vector<Ending> endings;
    while (fs::exists(endingOf(endings.size()))) {
        const std::string text = readText(endingOf(endings.size()));
        endings.push_back({text.substr(0, text.find('\n')), text.substr(text.find('\n') + 1)});
    }
    fs::remove_all(folder);
    return endings;
}

} // namespace grader
