#include "core/unicode.hpp"
#include "launcher/commandLine.hpp"
#include "launcher/commands.hpp"
#include "launcher/help.hpp"
#include "platform/process.hpp"

#include <iostream>

namespace wilds {
namespace {

enum class ExitStatus : std::uint8_t { success = 0, failure = 1, usage = 2 };

void run(const Options& options) {
    if (options.help) {
        std::cout << usageText(options);
    } else if (options.version) {
        std::cout << "wilds " WILDS_VERSION "\n";
    } else {
        entryOf(options.resume ? Command::resume : options.command).run(options);
    }
}

ExitStatus launch(std::span<const std::string> arguments) {
    const auto complain = [&](std::string_view problem, ExitStatus status) {
        const std::string name(programName(arguments.empty() ? "" : arguments[0]));
        std::cerr << name + ": " + printable(problem) + '\n';
        return status;
    };
    try {
        run(parseCommandLine(arguments, platform::environment("WILDS_OPTIONS")));
        return std::cout.flush() ? ExitStatus::success
                                 : complain("cannot write to standard output", ExitStatus::failure);
    } catch (const UsageError& error) {
        return complain(error.what(), ExitStatus::usage);
    } catch (const std::exception& error) {
        return complain(error.what(), ExitStatus::failure);
    }
}

} // namespace
} // namespace wilds

int main(int argc, char** argv) {
    std::ios::sync_with_stdio(false); // so that a frame and its prompt leave in one write
    return static_cast<int>(wilds::launch(wilds::platform::startUp(argc, argv)));
}
