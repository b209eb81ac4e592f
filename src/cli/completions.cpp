// Shell completions, from the same tables as the help. Each script reads the words before the
// cursor, and then looks up what may follow.

#include "cli/flags.hpp"
#include "cli/help.hpp"
#include "core/text.hpp"

#include <iostream>

namespace wilds {
namespace {

/// A pattern, and the words that go with it.
using Cases = std::vector<std::pair<std::string, std::string>>;

/// The words of a placeholder such as "e|m|h" or "[FILE]". Empty if it could be anything.
std::string wordsFor(std::string_view placeholder, Games games) {
    const std::string words = replaced(replaced(replaced(placeholder, "[", ""), "]", ""), "|", " ");
    if (words == "GAME") {
        return joined(namesOf(games), " ");
    }
    return words == "FILE" || words.find(' ') != std::string::npos ? words : "";
}

/// What may follow. A pattern is the game or the command, a slash, and its operand so far.
Cases offersOf(const Program& program) {
    Cases cases;
    const auto add = [&](std::string pattern, std::string operands, const Command& command,
                         const GameEntry* game) {
        for (const Flag& flag : flagsFor(program, command, game)) {
            operands += ' ' + flag.spelling();
        }
        cases.emplace_back(std::move(pattern), trimmed(operands));
    };
    std::vector<std::string> names = namesOf(program.games);
    for (const GameEntry& game : program.games) {
        add(std::string(game.name) + "/*", "", program.play, &game);
    }
    for (const Command& command : program.commands) {
        const std::string name = names.emplace_back(command.name);
        add(name + '/', wordsFor(command.operand, program.games), command, nullptr);
        for (const GameEntry& game : command.operand == "GAME" ? Games(program.games) : Games()) {
            add(name + '/' + std::string(game.name), "", command, &game);
        }
        add(name + "/*", "", command, nullptr);
    }
    add("wilds/", joined(names, " "), program.home, nullptr);
    add("wilds/*", "", program.home, nullptr); // once options have begun, no game may be named
    return cases;
}

/// For each flag that needs a value, the values to offer.
Cases valuesOf(const Program& program) {
    Cases cases;
    for (const Flag& flag : allFlags(program)) {
        if (flag.option->kind == Option::Kind::value) {
            cases.emplace_back(flag.spelling(), wordsFor(flag.option->placeholder, program.games));
        }
    }
    return cases;
}

/// For each flag, the words that cannot be given with it.
Cases bansOf(const Program& program) {
    Cases cases;
    const std::vector<Flag> flags = allFlags(program);
    for (const Flag& flag : flags) {
        std::vector<std::string> banned;
        for (const Flag& other : flags) {
            if (conflict(flag, other) || conflict(other, flag)) {
                banned.push_back(other.spelling());
            }
        }
        for (const GameEntry& game : program.games) {
            if (flag.owner != nullptr && flag.owner != &game) {
                banned.emplace_back(game.name);
            }
        }
        if (!banned.empty()) {
            cases.emplace_back(flag.spelling(), joined(banned, " "));
        }
    }
    return cases;
}

Cases meaningsOf(const Program& program) {
    Cases cases;
    for (const Flag& flag : allFlags(program)) {
        cases.emplace_back(flag.spelling(),
                           flag.on ? flag.option->help
                                   : "the opposite of --" + std::string(flag.option->name));
    }
    return cases;
}

/// Every one of the three shells reads '"'"' as a quote.
std::string inQuotes(std::string_view text) {
    return '\'' + replaced(text, "'", "'\"'\"'") + '\'';
}

enum class Dialect : std::uint8_t { bourne, fish };

/// A function that puts the words for its argument in the variable `found`, or fails.
std::string lookUp(const std::string& name, const Cases& cases, Dialect dialect) {
    const bool fish = dialect == Dialect::fish;
    std::string text =
        fish ? "function " + name + "\n  switch \"$argv[1]\"\n" : name + "() {\n  case $1 in\n";
    for (const auto& [pattern, words] : cases) {
        text += fish ? "    case " + inQuotes(pattern) + "; echo " + inQuotes(words) + '\n'
                     : "    " + pattern + ") found=" + inQuotes(words) + " ;;\n";
    }
    return text + (fish ? "    case '*'; return 1\n  end\nend\n"
                        : "    *) found=; return 1 ;;\n  esac\n}\n");
}

std::string tablesOf(const Program& program, Dialect dialect) {
    return lookUp("_wilds_offers", offersOf(program), dialect) +
           lookUp("_wilds_values", valuesOf(program), dialect) +
           lookUp("_wilds_bans", bansOf(program), dialect);
}

/// For bash 3.2 and later, and zsh. It takes the words up to the cursor's, and sets `offer`.
constexpr std::string_view bourneReader = R"(_wilds_read() {
  local context=${1##*/} operand= pending= banned= found word
  shift
  if [[ $context == wilds && $# -gt 1 ]]; then
    case $1 in -*) operand=- ;; *) context=$1; shift ;; esac
  fi
  while [[ $# -gt 1 ]]; do
    if [[ $1 == '=' ]]; then
      pending=${pending:-value}
    elif [[ -n $pending ]]; then
      pending=
    elif [[ $1 == -* ]]; then
      _wilds_values "$1" && pending=$1
      _wilds_bans "${1%%=*}" && banned="$banned $found"
    else
      operand=$1
    fi
    shift
  done
  offer=
  if [[ $1 == --*=* ]]; then
    _wilds_values "${1%%=*}"; offer=$found
  elif [[ -n $pending ]]; then
    _wilds_values "$pending"; offer=$found
  else
    _wilds_offers "$context/$operand"
    [[ $1 != -* && $found != -* ]] && found=${found%% -*}
    [[ $1 == -* ]] && found=${found#FILE }
    for word in $(printf '%s\n' "$found"); do
      [[ "$banned " == *" $word "* ]] || offer="$offer${offer:+ }$word"
    done
  fi
}
)";

constexpr std::string_view bashCompleter = R"(_wilds() {
  local offer word=${COMP_WORDS[COMP_CWORD]}
  _wilds_read "${COMP_WORDS[@]:0:COMP_CWORD}" "$word"
  [[ $word == '=' || $word == --*=* ]] && word=${word#*=}
  if [[ $offer == FILE ]]; then
    local IFS=$'\n'
    type compopt >/dev/null 2>&1 && compopt -o filenames 2>/dev/null
    COMPREPLY=($(compgen -f -- "$word"))
  else
    COMPREPLY=($(compgen -W "$offer" -- "$word"))
  fi
}
complete -F _wilds PROGRAMS
)";

/// It works both when zsh loads it as a function, and when it is sourced.
constexpr std::string_view zshCompleter = R"(_wilds() {
  local offer word found
  local -a described
  _wilds_read "$service" "${(@)words[2,CURRENT]}"
  compset -P '--[^=]#='
  if [[ $offer == FILE ]]; then
    _files
  else
    for word in ${=offer}; do
      _wilds_meanings $word
      described+=("$word${found:+:$found}")
    done
    _describe word described
  fi
}
if [[ $zsh_eval_context[-1] == loadautofunc || $funcstack[1] == _wilds && -n $service ]]; then
  _wilds "$@"
else
  (( $+functions[compdef] )) || { autoload -Uz compinit && compinit -i }
  compdef _wilds PROGRAMS
fi
)";

constexpr std::string_view fishCompleter = R"(function _wilds
  set -l words (commandline -opc)
  set -l word (commandline -ct)
  set -l context (string replace -r '.*/' '' -- $words[1])
  set -l operand ''; set -l pending ''; set -l prefix ''; set -l banned; set -l offer
  set -e words[1]
  if test $context = wilds; and set -q words[1]
    if string match -q -- '-*' $words[1]
      set operand -
    else
      set context $words[1]; set -e words[1]
    end
  end
  for earlier in $words
    if test -n "$pending"
      set pending ''
    else if string match -q -- '-*' $earlier
      _wilds_values $earlier >/dev/null; and set pending $earlier
      set -a banned (_wilds_bans (string split = -- $earlier)[1] | string split ' ')
    else
      set operand $earlier
    end
  end
  if string match -q -- '--*=*' "$word"
    set pending (string split = -- $word)[1]; set prefix "$pending="
  end
  if test -n "$pending"
    set offer (_wilds_values $pending | string split -n ' ')
  else
    set offer (_wilds_offers "$context/$operand" | string split -n ' ')
  end
  for item in $offer
    if test $item = FILE
      printf '%s\n' $prefix(__fish_complete_path (string replace -r -- '^--[^=]*=' '' "$word"))
    else if not contains -- $item $banned
      printf '%s\t%s\n' $prefix$item (_wilds_meanings $item)
    end
  end
end
for program in PROGRAMS
  complete -e -c $program
  complete -c $program -f -a '(_wilds)'
end
)";

} // namespace

void runCompletions(const Request& request) {
    const Program& program = *request.program;
    const std::string shell = lowered(request.operand.value_or(""));
    std::string script;
    if (shell == "bash") {
        script = tablesOf(program, Dialect::bourne).append(bourneReader).append(bashCompleter);
    } else if (shell == "zsh") {
        script = "#compdef PROGRAMS\n" + tablesOf(program, Dialect::bourne) +
                 lookUp("_wilds_meanings", meaningsOf(program), Dialect::bourne);
        script.append(bourneReader).append(zshCompleter);
    } else if (shell == "fish") {
        script = tablesOf(program, Dialect::fish) +
                 lookUp("_wilds_meanings", meaningsOf(program), Dialect::fish);
        script.append(fishCompleter);
    } else {
        throw UsageError("completions takes bash, zsh or fish");
    }
    std::cout << replaced(script, "PROGRAMS", "wilds " + joined(namesOf(program.games), " "));
}

} // namespace wilds
