// Shell completions, from the same tables as the help. One reader, in plain sh, takes the words
// before the cursor and looks up what may follow. Each shell has only to call it.

#include "cli/flags.hpp"
#include "cli/help.hpp"
#include "cli/shell.hpp"
#include "core/text.hpp"

namespace wilds {
namespace {

/// What the scripts below take to mean any file.
constexpr const char* anyFile = "FILE";

std::string wordsFor(Operand operand, Games games) {
    if (operand == Operand::game || operand == Operand::gameToPlay) {
        return joined(namesOf(games), " ");
    }
    if (operand == Operand::shell) {
        return joined({shells.begin(), shells.end()}, " ");
    }
    return operand == Operand::file ? anyFile : "";
}

std::string caseOf(const std::string& pattern, std::string_view words) {
    return "    " + pattern + ") found=" + inQuotes(trimmed(words)) + " ;;\n";
}

/// The words that cannot be given with `flag`.
std::string bannedBy(const Flag& flag, const std::vector<Flag>& flags, Games games) {
    std::string banned;
    for (const Flag& other : flags) {
        if (excludes(flag, other) || excludes(other, flag)) {
            banned += ' ' + other.spelling();
        }
    }
    for (const GameEntry& game : games) {
        if (flag.owner != nullptr && flag.owner != &game) {
            banned += ' ' + game.name;
        }
    }
    return banned;
}

/// A function that puts the words for its argument in the variable `found`, or fails.
std::string tableOf(const Program& program) {
    std::string cases;
    // What may follow a game or a command, a slash, and its operand so far.
    const auto offer = [&](const std::string& pattern, std::string words, const Command& command,
                           const GameEntry* game) {
        const std::vector<Flag> flags = flagsFor(program, command, game);
        for (const Flag& flag : flags) {
            words += ' ' + flag.spelling();
            const std::string banned = bannedBy(flag, flags, program.games);
            if (!banned.empty() && pattern.ends_with('*')) {
                cases += caseOf("bans/" + pattern + flag.spelling(), banned);
            }
        }
        cases += caseOf("offers/" + pattern, words);
    };
    std::vector<std::string> names = namesOf(program.games);
    for (const GameEntry& game : program.games) {
        offer(game.name + "/*", "", program.play, &game);
    }
    for (const Command& command : program.commands) {
        const std::string name = names.emplace_back(command.name);
        offer(name + '/', wordsFor(command.operand, program.games), command, nullptr);
        if (command.operand == Operand::gameToPlay) {
            for (const GameEntry& game : program.games) {
                offer(name + '/' + game.name, "", command, &game);
            }
        }
        offer(name + "/*", "", command, nullptr);
    }
    offer("wilds/", joined(names, " "), program.home, nullptr);
    offer("wilds/*", "", program.home, nullptr); // once options have begun, no game may be named
    for (const Flag& flag : allFlags(program)) {
        const Option& option = *flag.option;
        if (option.kind == Option::Kind::value) {
            cases += caseOf("values/" + flag.spelling(),
                            option.namesFile ? anyFile : joined(option.choices, " "));
        }
        cases += caseOf("meaning/" + flag.spelling(),
                        flag.on ? option.help : "the opposite of --" + option.name);
    }
    return "_wilds_find() {\n  case $1 in\n" + cases + "    *) found=; return 1 ;;\n  esac\n}\n";
}

/// It takes the words up to the cursor's, and sets `offer`.
constexpr std::string_view reader = R"(_wilds_read() {
  local context="${1##*/}" operand= pending= banned= found word
  shift
  if [ "$context" = wilds ] && [ $# -gt 1 ]; then
    case $1 in -*) operand=- ;; *) context=$1; shift ;; esac
  fi
  while [ $# -gt 1 ]; do
    case $pending/$1 in
      */'=') pending=${pending:-value} ;;
      /-*) _wilds_find "values/$1" && pending=$1
           _wilds_find "bans/$context/${1%%=*}" && banned="$banned $found" ;;
      /*) operand=$1 ;;
      *) pending= ;;
    esac
    shift
  done
  case $1 in --*=*) pending=${1%%=*} ;; esac
  offer=
  if [ -n "$pending" ]; then
    _wilds_find "values/$pending"; offer=$found
  else
    _wilds_find "offers/$context/$operand"
    case $1 in -*) found=${found#FILE } ;; *) case $found in [!-]*) found=${found%% -*} ;; esac ;; esac
    for word in $(printf '%s\n' "$found"); do
      case "$banned " in *" $word "*) ;; *) offer="$offer${offer:+ }$word" ;; esac
    done
  fi
}
)";

/// For bash 3.2 and later.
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
      _wilds_find meaning/$word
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

/// What sh runs for fish, after the reader.
constexpr std::string_view listing = R"(_wilds_read "$@"
for word in $offer; do _wilds_find "meaning/$word"; echo "$word $found"; done
)";

constexpr std::string_view fishCompleter = R"(
function _wilds
  set -l word (commandline -ct)
  set -l prefix (string match -r -- '^--[^=]*=' "$word"; or echo '')
  for item in (sh -c $_wilds_script sh (commandline -opc) "$word")
    if test $item = 'FILE '
      printf '%s\n' $prefix(__fish_complete_path (string replace -r -- '^--[^=]*=' '' "$word"))
    else
      string replace -- ' ' \t $prefix$item
    end
  end
end
for program in PROGRAMS
  complete -e -c $program
  complete -c $program -f -a '(_wilds)'
end
)";

} // namespace

std::string completionScript(const Request& request) {
    const Program& program = *request.program;
    const std::string shell = lowered(request.operand.value_or(""));
    std::string script = tableOf(program).append(reader);
    if (shell == "bash") {
        script += bashCompleter;
    } else if (shell == "zsh") {
        script = "#compdef PROGRAMS\n" + script.append(zshCompleter);
    } else if (shell == "fish") {
        script = "set -g _wilds_script " + inQuotes(script.append(listing)).append(fishCompleter);
    } else {
        throw UsageError("completions takes bash, zsh or fish");
    }
    return replaced(script, "PROGRAMS", "wilds " + joined(namesOf(program.games), " "));
}

} // namespace wilds
