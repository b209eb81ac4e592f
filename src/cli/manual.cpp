// Manual pages, from the same tables as the help.

#include "cli/help.hpp"
#include "core/layout.hpp"
#include "core/text.hpp"

#include <sstream>

namespace wilds {
namespace {

constexpr std::string_view releaseDate = "2026-12-29";

/// Short lines that roff takes as text, with hyphens that can be pasted into a shell.
std::string roff(std::string_view text) {
    std::string result;
    for (const std::string& line : wrapped(trimmed(text), 60)) {
        result += line.starts_with('.') || line.starts_with('\'') ? "\\&" : "";
        result += replaced(replaced(line, "\\", "\\e"), "-", "\\-") + '\n';
    }
    return result;
}

std::string section(const std::string& heading, const std::vector<HelpRow>& rows) {
    std::string text = heading + '\n';
    for (const HelpRow& row : rows) {
        text += ".TP\n.B " + roff(row.name) + roff(row.meaning);
    }
    return text;
}

std::string gamePage(const Program& program, const GameEntry& game) {
    std::string text = ".SH DESCRIPTION\n";
    for (std::string_view rules = game.rules; !rules.empty();) {
        text += roff(takeLine(rules));
        text += rules.empty() ? "" : ".PP\n";
    }
    return text + section(".SH COMMANDS", commandRows(game)) +
           section(".SH KEYS", Keymap(Keyset::udlr, game.keys).allRows()) +
           section(".SH OPTIONS", optionRows(program, program.play, &game)) +
           section(".SH EXAMPLES", game.examples);
}

std::string launcherPage(const Program& program) {
    std::string text = ".SH DESCRIPTION\nAlone, wilds shows the home screen.\n" +
                       section(".SH GAMES", gameRows(program)) +
                       section(".SH COMMANDS", commandRows(program)) +
                       section(".SH OPTIONS", optionRows(program, program.home, nullptr));
    for (const Command& entry : program.commands) {
        const std::vector<HelpRow> rows = optionRows(program, entry, nullptr);
        if (rows.size() > 2) { // every command has --help and --version
            text += section(".SS Options of " + entry.name, rows);
        }
    }
    return text;
}

} // namespace

std::string manualPage(const Request& request) {
    const Program& program = *request.program;
    const std::string name = lowered(request.operand.value_or("wilds"));
    const GameEntry* game = findGame(program.games, name);
    std::vector<std::string> others = namesOf(program.games);
    others.emplace_back("wilds");
    if (game == nullptr && name != "wilds") {
        throw UsageError("manual takes " + listed(others, "or"));
    }
    std::string title = name;
    for (char& letter : title) {
        letter = static_cast<char>(letter - 'a' + 'A');
    }
    std::erase(others, name);
    std::sort(others.begin(), others.end());

    std::ostringstream page;
    page << ".TH " << title << " 6 " << releaseDate << " \"Wilds " WILDS_VERSION "\"\n.SH NAME\n"
         << name << " \\- " << (game != nullptr ? game->summary : "two terminal games")
         << "\n.SH SYNOPSIS\n.B " << name << '\n'
         << (game != nullptr ? "" : "[GAME | COMMAND] ") << "[OPTION]...\n"
         << (game != nullptr ? gamePage(program, *game) : launcherPage(program))
         << section(
                ".SH ENVIRONMENT",
                {{"WILDS_OPTIONS", "Default options. The command line overrides them, and "
                                   "each switch has an opposite, --no-NAME."},
                 {"XDG_CONFIG_HOME", "On a terminal, its file wilds/options holds your settings, "
                                     "which WILDS_OPTIONS overrides. The default is ~/.config."},
                 {"NO_COLOR", "Turns colour off."},
                 {"XDG_STATE_HOME", "Games are recorded in its folder wilds. The default "
                                    "is ~/.local/state."}})
         << ".SH EXIT STATUS\n"
         << roff("0 after a win, a loss or a quit, 2 for a wrong command line, and 1 for any "
                 "other failure.")
         << ".SH SEE ALSO\n.BR " << joined(others, " (6),\n.BR ") << " (6)\n";
    return page.str();
}

} // namespace wilds
