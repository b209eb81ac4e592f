// The settings on the home screen.

#include "cli/settings.hpp"
#include "commands/commands.hpp"
#include "core/text.hpp"

namespace wilds {
namespace {

/// One item of the settings.
struct Preference {
    struct Value {
        std::string label;
        std::vector<Given> options{};
    };

    std::string label;
    std::vector<std::string_view> names; ///< of the options that it sets
    std::vector<Value> values{};         ///< to cycle through, the usual one first
    const Option* text = nullptr;        ///< or else the option whose value is typed
};

std::vector<Preference> preferencesOf(Games games) {
    std::vector<Preference> all{{"Pictures",
                                 {"pictures"},
                                 {{"off, so the pieces are letters", {{"--no-pictures"}}},
                                  {"on, so the pieces are emoji", {{"--pictures"}}}}},
                                {"Keys",
                                 {"keys", "keyset"},
                                 {{"single keys from here, and lines from a shell"},
                                  {"single keys, with udlr", {{"--keys"}}},
                                  {"single keys, with wasd", {{"--keyset", "wasd"}}},
                                  {"single keys, with hjkl", {{"--keyset", "vi"}}},
                                  {"typed lines", {{"--no-keys"}}}}},
                                {"Colour",
                                 {"color"},
                                 {{"on, unless NO_COLOR is set", {{"--color", "auto"}}},
                                  {"off", {{"--color", "never"}}},
                                  {"always on", {{"--color", "always"}}}}}};
    for (const GameEntry& game : games) {
        for (const Option& option : game.options) {
            if (option.effect == Option::Effect::label) {
                all.push_back({option.label(), {option.name}, {}, &option});
            }
        }
    }
    return all;
}

/// The place of the value that holds that option. It is the usual one if none does.
std::size_t valueHolding(const Given& given, const Preference& preference) {
    for (std::size_t place = 0; place < preference.values.size(); ++place) {
        for (const Given& option : preference.values[place].options) {
            if (option.spelling == given.spelling && option.value == lowered(given.value)) {
                return place;
            }
        }
    }
    return 0;
}

Menu::Item itemFor(const Preference& preference, const Menu& menu, const Context& context) {
    Given saved{"", preference.text != nullptr ? preference.text->usual : ""};
    bool overridden = false;
    for (const Given& given : context.request.given) {
        if (given.isAnyOf(preference.names) && given.source == Source::settingsFile) {
            saved = given;
        } else if (given.isAnyOf(preference.names)) {
            overridden = true;
        }
    }
    const std::size_t place = valueHolding(saved, preference);
    const auto change = [&, place] {
        const std::size_t count = preference.values.size();
        if (preference.text == nullptr) {
            const std::size_t next = (place + (menu.step < 0 ? count - 1 : 1)) % count;
            saveSettings(context.request, preference.names, preference.values[next].options);
        } else if (const auto value = askForValue(menu, *preference.text, context.display)) {
            saveSettings(context.request, preference.names,
                         {{"--" + preference.text->name, *value}});
        }
    };
    const std::string value =
        preference.text != nullptr ? saved.value : preference.values[place].label;
    return {.name = std::string(preference.names[0]),
            .label = preference.label,
            .detail = overridden ? "overridden now; " + value : value,
            .action = change,
            .adjustable = preference.text == nullptr};
}

} // namespace

void changeSettings(const Context& home) {
    const std::vector<Preference> preferences = preferencesOf(home.games());
    Menu menu{"Settings", "kept for every game on a terminal"};
    for (bool staying = true; staying;) {
        const Request request = withSavedSettings(home.request); // so that a change shows at once
        const Display display(request, home.display.screen, home.display.streams);
        const Context context{request, display, home.output};
        menu.items.clear();
        for (const Preference& preference : preferences) {
            menu.items.push_back(itemFor(preference, menu, context));
        }
        try {
            staying = offer(menu, display);
        } catch (const std::runtime_error& error) {
            menu.notice = "Not saved: " + std::string(error.what()) + '.';
        }
    }
}

} // namespace wilds
