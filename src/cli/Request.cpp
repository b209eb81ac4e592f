#include "cli/Request.hpp"

#include "cli/flags.hpp"
#include "core/lists.hpp"
#include "core/text.hpp"
#include "platform/process.hpp"

namespace wilds {
namespace {

/// Whether `flag` leaves no say to one that came before it.
bool overrides(const Flag& flag, const Flag& earlier) {
    const bool restates = anyOf(flag.option->standsFor, [&](const DealParameter& parameter) {
        return flag.on && flag.owner == earlier.owner && parameter.name == earlier.option->name;
    });
    return restates || flag.option == earlier.option || excludes(flag, earlier) ||
           excludes(earlier, flag) || flag.spelling() == earlier.usage->yieldsTo ||
           (flag.spelling() == earlier.usage->defaultYieldsTo && flag.source > earlier.source);
}

void refuseConflict(const Flag& flag, const Flag& other) {
    if (flag.source == other.source && excludes(flag, other)) {
        throw UsageError(flag.spelling() + " conflicts with " + other.spelling() +
                         "; give one or the other");
    }
}

/// Adds a flag, in place of those that it overrides.
void addFlag(Flag flag, Request& request) {
    if (flag.on) {
        flag.value = flag.option->parameterFor(flag.value).value;
    } else if (!flag.value.empty()) {
        throw UsageError(flag.spelling() + " takes no value");
    }
    for (const Flag& earlier : request.flags) {
        refuseConflict(flag, earlier);
        refuseConflict(earlier, flag);
        const bool same =
            flag.option == earlier.option && (!flag.on || flag.value == earlier.value);
        if (overrides(flag, earlier) && earlier.on && !earlier.isDefault() && !same) {
            request.warnings.push_back(earlier.spelling() + " has no effect, since " +
                                       flag.spelling() + " comes after it.");
        }
    }
    std::erase_if(request.flags, [&](const Flag& earlier) { return overrides(flag, earlier); });
    request.flags.push_back(flag);
}

[[noreturn]] void refuseMisplaced(const Flag& flag, const Request& request) {
    if (flag.owner != nullptr && request.game != nullptr) {
        throw UsageError(flag.spelling() + " is an option of " + flag.owner->name +
                         "; --help lists this game's");
    }
    throw UsageError(flag.spelling() + " does not apply here; --help lists what does");
}

/// A flag that the user typed is never ignored in silence.
void checkEffect(const Flag& flag, Request& request) {
    const OptionUsage& usage = *flag.usage;
    if (!usage.needs.empty() && !flagSpelt(usage.needs, request.flags)) {
        throw UsageError(flag.spelling() + " needs " + std::string(usage.needs));
    }
    std::string_view obstacle = usage.obstacle != nullptr ? usage.obstacle(request) : "";
    if (request.check && flag.option->kind != Option::Kind::action) {
        obstacle = "with --check";
    }
    if (!obstacle.empty()) {
        request.warnings.push_back(concat(flag.spelling(), " has no effect ", obstacle, '.'));
    }
}

/// Whether --daily was given with no option for the game's size, level or fairness. A default does
/// not count against a --daily that was typed, or two friends could get different boards.
bool wantsHomeDaily(const std::vector<Flag>& flags, const GameEntry& game) {
    const std::optional<Flag> daily = flagSpelt("--daily", flags);
    const auto reshapes = [&](const Flag& flag) {
        const Option& option = *flag.option;
        return flag.owner == &game && flag.source >= daily->source &&
               (option.effect == Option::Effect::shape || !option.standsFor.empty());
    };
    return daily && game.daily && !anyOf(flags, reshapes);
}

} // namespace

Presentation Request::presentation() const {
    if (json) {
        return Presentation::json;
    }
    if (describe) {
        return Presentation::described;
    }
    const bool capable = onTerminal && platform::understandsEscapes();
    return capable && !plain ? Presentation::fullScreen : Presentation::plain;
}

void Request::settle() {
    *this = {program, path, command, game, operand, given, onTerminal}; // the rest starts afresh
    const std::vector<Flag> known = flagsFor(*program, *command, game);
    for (const Flag& one : given) {
        std::optional<Flag> flag = flagSpelt(one.spelling(), known); // two options may share a name
        const bool typed = one.source == Source::commandLine;
        if (flag && (typed || !flag->usage->typedOnly)) {
            flag->value = one.value;
            flag->source = one.source;
            addFlag(*flag, *this);
        } else if (typed) {
            refuseMisplaced(one, *this);
        }
    }
    for (const Flag& flag : flags) {
        if (flag.usage->apply) {
            flag.usage->apply(*this, flag);
        }
    }
    for (const Flag& flag : flags) {
        if (flag.on && !flag.isDefault() && !help && !version) {
            checkEffect(flag, *this);
        }
    }
}

Deal Request::dealOf(const GameEntry& entry) const {
    Deal deal{entry.name, {}, seed ? *seed : freshSeed(), day};
    for (const Flag& flag : flags) {
        if (flag.owner != &entry || !flag.on) {
            continue;
        }
        putAll(deal.parameters, flag.option->standsFor);
        if (flag.option->standsFor.empty()) {
            put(deal.parameters, {flag.option->name, flag.value});
        }
    }
    if (wantsHomeDaily(flags, entry)) {
        putAll(deal.parameters, entry.daily.value());
    }
    return deal;
}

} // namespace wilds
