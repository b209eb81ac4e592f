#include "launcher/launch.hpp"

#include "cli/commandLine.hpp"
#include "cli/help.hpp"
#include "cli/settings.hpp"
#include "commands/commands.hpp"
#include "core/unicode.hpp"
#include "platform/process.hpp"

#include <iostream>

namespace wilds {
namespace {

enum class ExitStatus : std::uint8_t { success = 0, failure = 1, usage = 2 };

void handOver(const Request& request) {
    Screen screen;
    Output output({std::cin, std::cout, std::cerr});
    carryOut(request, screen, output);
    if (!std::cout.flush()) {
        throw std::runtime_error("cannot write to standard output");
    }
}

} // namespace

Program programWith(std::vector<GameEntry> games) {
    using Id = Command::Id;
    const auto runManual = [](const Context& context) {
        context.output.show({"Manual", manualPage(context.request)});
    };
    const auto runCompletions = [](const Context& context) {
        context.output.show({"Completions", completionScript(context.request)});
    };
    return {std::move(games),
            {Id::home, runHome},
            {Id::play, runPlay},
            {{Id::learn, runLearn, "learn", Operand::game, "learn to play, from a few positions"},
             {Id::puzzles, runPuzzles, "puzzles", Operand::none,
              "solve today's five puzzles, and more; --no-daily skips the five"},
             {Id::resume, runResume, "resume", Operand::file,
              "go on with the latest unfinished game, or that one"},
             {Id::replay, runReplay, "replay", Operand::file,
              "watch the latest game again, or that one"},
             {Id::review, runReview, "review", Operand::file,
              "tell bad moves from bad luck in the latest game, or that one"},
             {Id::list, runList, "list", Operand::none, "list the saved games, the latest first"},
             {Id::scores, runScores, "scores", Operand::none,
              "show wins, streaks and what your choices cost in the forest"},
             {Id::simulate, runSimulate, "simulate", Operand::gameToPlay,
              "have a bot play many games, and count its wins"},
             {Id::manual, runManual, "manual", Operand::game, "print a manual page in roff"},
             {Id::completions, runCompletions, "completions", Operand::shell,
              "print a completion script for that shell"}}};
}

int launch(const Program& program, int argc, char** argv) {
    const std::vector<std::string> arguments = platform::startUp(argc, argv);
    const auto complain = [&](const std::exception& error, ExitStatus status) {
        const std::string path = arguments.empty() ? "" : arguments[0];
        std::cerr << programName(program.games, path) + ": " + printable(error.what()) + '\n';
        return static_cast<int>(status);
    };
    try {
        const std::string defaults = platform::environment("WILDS_OPTIONS");
        handOver(withSavedSettings(parseCommandLine(program, arguments, defaults)));
        return static_cast<int>(ExitStatus::success);
    } catch (const UsageError& error) {
        return complain(error, ExitStatus::usage);
    } catch (const std::exception& error) {
        return complain(error, ExitStatus::failure);
    }
}

} // namespace wilds
