// Shell completions, from the same tables as the help.

#include "cli/flags.hpp"
#include "cli/help.hpp"
#include "core/text.hpp"

#include <iostream>

namespace wilds {
namespace {

/// What may follow `wilds NAME`. An empty name stands for `wilds` alone.
struct Context {
    std::string name;
    std::vector<Flag> flags;
    std::string operands; ///< words, or "FILE"
};

/// The words of a placeholder such as "e|m|h" or "[FILE]". Empty if it could be anything.
std::string wordsFor(std::string_view placeholder) {
    std::string words(placeholder);
    std::erase_if(words, [](char letter) { return letter == '[' || letter == ']'; });
    std::replace(words.begin(), words.end(), '|', ' ');
    return words == "FILE" || words.find(' ') != std::string::npos ? words : "";
}

std::vector<Context> contexts(const Program& program) {
    std::vector<Context> all;
    std::vector<std::string> names = namesOf(program.games);
    const std::string games = joined(names, " ");
    for (const GameEntry& game : program.games) {
        all.push_back({std::string(game.name), flagsFor(program, program.play, &game), ""});
    }
    for (const Command& command : program.commands) {
        const bool wantsGame = command.operand.find("GAME") != std::string_view::npos;
        all.push_back({std::string(command.name), flagsFor(program, command, nullptr),
                       wantsGame ? games : wordsFor(command.operand)});
        names.push_back(all.back().name);
    }
    all.push_back({"", flagsFor(program, program.home, nullptr), joined(names, " ")});
    return all;
}

std::string caseLabel(const Context& context) {
    return "    " + (context.name.empty() ? "*" : context.name) + ") ";
}

/// In single quotes. Every one of the three shells reads '"'"' as a quote.
std::string inQuotes(std::string_view text) {
    std::string result = "'";
    for (const char letter : text) {
        result += letter == '\'' ? "'\"'\"'" : std::string(1, letter);
    }
    return result + '\'';
}

void printBash(const Program& program, const std::string& programs) {
    std::cout << "_wilds() {\n"
                 "  local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD-1]}\n"
                 "  local context=${1##*/} flags offer\n"
                 "  [[ $context == wilds && $COMP_CWORD -gt 1 ]] && context=${COMP_WORDS[1]}\n"
                 "  [[ $before == = ]] && before=${COMP_WORDS[COMP_CWORD-2]}\n"
                 "  [[ $word == = ]] && word=\n"
                 "  case $context in\n";
    for (const Context& context : contexts(program)) {
        std::cout << caseLabel(context) << "offer=" << inQuotes(context.operands) << " flags='";
        for (const Flag& flag : context.flags) {
            std::cout << flag.spelling() << ' ';
        }
        std::cout << "' ;;\n";
    }
    std::cout << "  esac\n  [[ $word == -* || -z $offer ]] && offer=$flags\n  case $before in\n";
    for (const Flag& flag : allFlags(program)) {
        const Option& option = *flag.option;
        if (option.kind == Option::Kind::value) {
            std::cout << "    --" << option.name
                      << ") offer=" << inQuotes(wordsFor(option.placeholder)) << " ;;\n";
        }
    }
    std::cout << "  esac\n"
                 "  if [[ $offer == FILE ]]; then\n"
                 "    compopt -o default\n"
                 "  else\n"
                 "    COMPREPLY=($(compgen -W \"$offer\" -- \"$word\"))\n"
                 "  fi\n"
                 "}\n"
                 "complete -F _wilds "
              << programs << '\n';
}

std::string zshAction(const std::string& words) {
    return words == "FILE" ? "_files" : words.empty() ? " " : '(' + words + ')';
}

std::string helpOf(const Flag& flag) {
    return flag.on ? std::string(flag.option->help)
                   : "the opposite of --" + std::string(flag.option->name);
}

void printZsh(const Program& program, const std::string& programs) {
    std::cout << "#compdef " << programs
              << "\nlocal name=$service\n"
                 "if [[ $name == wilds && $CURRENT -gt 2 && $words[2] != -* ]]; then\n"
                 "  name=$words[2]\n  shift words\n  (( CURRENT-- ))\nfi\ncase $name in\n";
    for (const Context& context : contexts(program)) {
        std::cout << caseLabel(context) << "_arguments";
        for (const Flag& flag : context.flags) {
            const bool valued = flag.option->kind == Option::Kind::value;
            std::cout << " \\\n      "
                      << inQuotes(flag.spelling() + (valued ? "=[" : "[") + helpOf(flag) + ']' +
                                  (valued
                                       ? ":value:" + zshAction(wordsFor(flag.option->placeholder))
                                       : ""));
        }
        if (!context.operands.empty()) {
            std::cout << " \\\n      " << inQuotes("1:argument:" + zshAction(context.operands));
        }
        std::cout << " ;;\n";
    }
    std::cout << "esac\n";
}

void printFishFor(const std::string& complete, const Context& context) {
    const auto offer = [](const std::string& words) {
        return words == "FILE" ? " -F" : " -f -a " + inQuotes(words);
    };
    std::cout << complete << offer(context.operands) << '\n';
    for (const Flag& flag : context.flags) {
        std::cout << complete << " -l " << flag.spelling().substr(2) << " -d "
                  << inQuotes(helpOf(flag));
        if (flag.option->kind == Option::Kind::value) {
            std::cout << " -r" << offer(wordsFor(flag.option->placeholder));
        }
        std::cout << '\n';
    }
}

void printFish(const Program& program) {
    // Fish reads this file once for each program's name.
    std::cout << "for program in wilds " << joined(namesOf(program.games), " ")
              << "\n  complete -e -c $program\nend\n"
                 "function __wilds_after\n"
                 "  set -l words (commandline -opc)\n"
                 "  test \"$words[2]\" = \"$argv[1]\"\n"
                 "end\n";
    for (const Context& context : contexts(program)) {
        printFishFor("complete -c wilds -n " + inQuotes("__wilds_after " + context.name), context);
        if (findGame(program.games, context.name) != nullptr) {
            printFishFor("complete -c " + context.name, context);
        }
    }
}

} // namespace

void runCompletions(const Request& request) {
    const Program& program = *request.program;
    const std::string shell = lowered(request.operand.value_or(""));
    const std::string programs = "wilds " + joined(namesOf(program.games), " ");
    if (shell == "bash") {
        printBash(program, programs);
    } else if (shell == "zsh") {
        printZsh(program, programs);
    } else if (shell == "fish") {
        printFish(program);
    } else {
        throw UsageError("completions takes bash, zsh or fish");
    }
}

} // namespace wilds
