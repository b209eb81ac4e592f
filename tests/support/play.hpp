#pragma once

#include "launcher/Director.hpp"
#include "launcher/commandLine.hpp"
#include "support/helpers.hpp"

namespace wilds::test {

/// Directs a game in this process, and returns its plain output.
inline std::string directed(const Options& options, const std::string& input,
                            const std::function<void(Director&)>& prepare = {}) {
    std::istringstream in(input);
    std::ostringstream out;
    std::ostringstream err;
    PlainConsole console({in, out, err}, Commands::understood);
    Director director(options, console);
    if (prepare) {
        prepare(director);
    }
    director.run();
    return out.str();
}

inline std::string played(std::string_view command, const std::string& input,
                          const std::optional<std::string>& recordTo = std::nullopt) {
    Options options = parseCommandLine(wordsOf(command));
    options.record = recordTo;
    return directed(options, input);
}

inline std::string resumed(const std::string& file, const std::string& input) {
    Options quiet;
    quiet.save = false;
    SavedGame game = loadGame(file, quiet);
    const Options options = game.options;
    return directed(options, input, [&](Director& director) {
        director.resume(std::move(game), std::make_unique<platform::LockedFile>(
                                             file, platform::LockedFile::Mode::reopen));
    });
}

} // namespace wilds::test
