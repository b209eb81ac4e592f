#include "grader/Toolchain.hpp"

#include <algorithm>
#include <future>
#include <iostream>

namespace grader {
namespace {

using namespace std::chrono_literals;

/// Whether a program that is built with those flags too runs that many times.
bool accepts(Toolchain& toolchain, const Words& flags, std::size_t runs = 1) {
    Words words{textOf(toolchain.compiler), "-Werror"};
    for (const Words& more : {toolchain.sanitizing, toolchain.checking, flags}) {
        append(words, more);
    }
    append(words, {"probe.cpp", "-o", "probe.exe"});
    std::vector<Command> commands(
        1 + runs,
        {{textOf(fs::absolute("probe.exe"))}, 5s, {}, {{"ASAN_OPTIONS", "detect_leaks=0"}}});
    commands[0] = {words, 120s};
    const Ending ending = runInTurn(commands).back();
    toolchain.wasSlow = toolchain.wasSlow || ending.timedOut();
    return ending.succeeded();
}

/// Each is tried by itself, so that one that does not run costs no other. Returns those that do.
Words addSanitizers(Toolchain& toolchain, const Words& sanitizers) {
    constexpr std::size_t runs = 16; // on some kernels they fail only now and then
    Words working;
    for (const std::string& sanitizer : sanitizers) {
        if (accepts(toolchain, {"-fsanitize=" + sanitizer}, runs)) {
            toolchain.sanitizing.push_back("-fsanitize=" + sanitizer);
            working.push_back(sanitizer);
        }
    }
    // A report does not end the trial, so that one bad index does not fail every rule.
    const Words recovering{"-g1", "-fsanitize-recover=all", "-fno-sanitize=return"};
    if (!working.empty() && accepts(toolchain, recovering)) {
        append(toolchain.sanitizing, recovering);
    }
    if (!working.empty() && accepts(toolchain, {"-fsanitize=bounds-strict"}, runs)) {
        toolchain.sanitizing.emplace_back("-fsanitize=bounds-strict");
    }
    return working;
}

void addChecks(Toolchain& toolchain, const Words& flags) {
    for (const std::string& flag : flags) {
        if (accepts(toolchain, {flag})) {
            toolchain.checking.push_back(flag);
        }
    }
}

/// Returns the sanitizers that run.
Words probe(Toolchain& toolchain, const Words& sanitizers) {
    writeText("probe.cpp", "#include <cstddef>\nint main() { delete new int; }\n");
    toolchain.canFill = accepts(toolchain, {"-ftrivial-auto-var-init=zero"});
    Words working = addSanitizers(toolchain, sanitizers);
    if (!sanitizers.empty()) {
        // The library's own checks: GCC's, and then libc++'s as its releases have named them.
        addChecks(toolchain,
                  {"-D_GLIBCXX_ASSERTIONS", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG",
                   "-D_LIBCPP_ENABLE_ASSERTIONS=1", "-D_LIBCPP_DEBUG=0"});
    }
    // A missing return then does much what it did on the student's machine.
    addChecks(toolchain, {"-fno-strict-return", "-fno-unreachable-traps"});
    return working;
}

std::string withAnd(const Words& words) {
    std::string text;
    for (const std::string& word : words) {
        text += (text.empty() ? "" : " and ") + word;
    }
    return text;
}

std::string whatGoesUnseen(Words wanted, const Words& working) {
    if (wanted.empty()) {
        return "The sanitizers are off, so faults in memory go unseen.";
    }
    for (const std::string& sanitizer : working) {
        wanted.erase(std::remove(wanted.begin(), wanted.end(), sanitizer), wanted.end());
    }
    return wanted.empty()
               ? ""
               : "Some faults in memory go unseen, since these sanitizers do not run here: " +
                     withAnd(wanted) + '.';
}

/// GCC then reads these headers from a file beside that one. Any other compiler just includes them.
void precompile(const Toolchain& toolchain, Fill fill) {
    const fs::path header = toolchain.built / nameOf(fill) / "gradingHeaders.hpp";
    writeText(header, "#include <cstdlib>\n#include <ctime>\n#include <iostream>\n"
                      "#include <string>\n#include <vector>\n");
    if (toolchain.dialect == Dialect::gnu) {
        Words arguments = toolchain.flagsFor(fill);
        append(arguments, {"-pthread", "-x", "c++-header", textOf(header)});
        toolchain.compile(toolchain.standard(17), arguments);
    }
}

} // namespace

Words Toolchain::standard(int year) const {
    const std::string number = std::to_string(year);
    return dialect == Dialect::msvc ? Words{"-nologo", "-EHsc", "-std:c++" + number}
                                    : Words{"-std=gnu++" + number};
}

Words Toolchain::flagsFor(Fill fill) const {
    // After the first try the sanitizers have had their say, and they are slow.
    Words flags = fill == Fill::pattern ? sanitizing : Words();
    append(flags, checking);
    if (canFill) {
        flags.push_back("-ftrivial-auto-var-init=" + nameOf(fill));
    }
    flags.push_back("-I" + textOf(built / nameOf(fill)));
    return flags;
}

Words Toolchain::linking(const std::string& program) const {
    return dialect == Dialect::msvc ? Words{"-Fe" + program} : Words{"-o", program, "-pthread"};
}

Command Toolchain::command(const Words& language, const Words& arguments) const {
    Words words{textOf(compiler)};
    append(words, language);
    words.push_back("-I" + textOf(sources));
    append(words, arguments);
    return {words, 120s};
}

Ending Toolchain::compile(const Words& language, const Words& arguments,
                          const fs::path& folder) const {
    Command compiling = command(language, arguments);
    compiling.folder = folder;
    Ending ending = run(compiling);
    ending.said = replaced(replaced(ending.said, "\xE2\x80\x98", "'"), "\xE2\x80\x99", "'");
    return ending;
}

Toolchain prepare(Toolchain toolchain, const Words& sanitizers) {
    const Words working =
        toolchain.dialect == Dialect::gnu ? probe(toolchain, sanitizers) : Words();
    toolchain.unchecked =
        trimmed(whatGoesUnseen(sanitizers, working) + ' ' + (toolchain.canFill ? "" : cannotFill));
    if (!working.empty()) {
        std::cerr << "These sanitizers are in use: " << withAnd(working) << ".\n";
    }
    std::future<void> zeros = std::async(std::launch::async, precompile, toolchain, Fill::zero);
    precompile(toolchain, Fill::pattern);
    zeros.get();
    return toolchain;
}

} // namespace grader
