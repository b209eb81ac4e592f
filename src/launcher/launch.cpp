#include "launcher/launch.hpp"

#include "cli/commandLine.hpp"
#include "cli/help.hpp"
#include "commands/commands.hpp"
#include "core/unicode.hpp"
#include "platform/process.hpp"

#include <iostream>

namespace wilds {
namespace {

enum class ExitStatus : std::uint8_t { success = 0, failure = 1, usage = 2 };

void handOver(const Request& request) {
    Display display(request);
    carryOut(request, display);
    if (!std::cout.flush()) {
        throw std::runtime_error("cannot write to standard output");
    }
}

} // namespace

Program programWith(std::vector<GameEntry> games) {
    return {
        .games = std::move(games),
        .home =
            {"", "", "",
             "GAME seed daily resume save coach auto bot keys keyset ascii color plain describe",
             runHome},
        .play = {"", "", "",
                 "GAME seed daily resume record save coach auto bot json games keys keyset ascii "
                 "color plain "
                 "describe",
                 runPlay},
        .commands = {
            {"resume", "[FILE]", "go on with the latest unfinished game, or that one",
             "save coach keys keyset ascii color plain describe", runResume},
            {"replay", "[FILE]", "watch the latest game again, or that one",
             "check keys keyset ascii color plain describe", runReplay, true},
            {"review", "[FILE]", "tell bad moves from bad luck in the latest game, or that one",
             "keys keyset ascii color plain describe", runReview, true},
            {"list", "", "list the saved games, the latest first", "", runList},
            {"scores", "", "show wins, streaks and best games", "plain describe", runScores},
            {"simulate", "GAME", "have a bot play many games, and count its wins",
             "GAME seed bot against games threads json", runSimulate, false, true},
            {"manual", "[GAME]", "print a manual page in roff", "",
             [](const Request& request, Display&) { runManual(request); }, false, true},
            {"completions", "bash|zsh|fish", "print a completion script for that shell", "",
             [](const Request& request, Display&) { runCompletions(request); }, false, true},
        }};
}

int launch(const Program& program, int argc, char** argv) {
    const std::vector<std::string> arguments = platform::startUp(argc, argv);
    const auto complain = [&](const std::exception& error, ExitStatus status) {
        const std::string name(programName(program.games, arguments.empty() ? "" : arguments[0]));
        std::cerr << name + ": " + printable(error.what()) + '\n';
        return static_cast<int>(status);
    };
    try {
        handOver(parseCommandLine(program, arguments, platform::environment("WILDS_OPTIONS")));
        return static_cast<int>(ExitStatus::success);
    } catch (const UsageError& error) {
        return complain(error, ExitStatus::usage);
    } catch (const std::exception& error) {
        return complain(error, ExitStatus::failure);
    }
}

} // namespace wilds
