// The settings on the home screen.

#include "cli/settings.hpp"
#include "commands/commands.hpp"
#include "core/lists.hpp"
#include "core/text.hpp"

namespace wilds {
namespace {

/// One item of the menu.
struct SettingsItem {
    struct Value {
        std::string label;
        std::string line{}; ///< of the file
    };

    std::string label;
    std::vector<std::string_view> names; ///< of the options that it sets
    std::vector<Value> values{};         ///< to cycle through, the usual one first
    const Option* text = nullptr;        ///< or else the option whose value is typed
};

std::vector<SettingsItem> settingsOf(Games games) {
    std::vector<SettingsItem> all{{"Pictures",
                                   {"pictures"},
                                   {{"off, so the pieces are letters", "--no-pictures"},
                                    {"on, so the pieces are emoji", "--pictures"}}},
                                  {"Keys",
                                   {"keys", "keyset"},
                                   {{"single keys from here, and lines from a shell"},
                                    {"single keys, with udlr", "--keys"},
                                    {"single keys, with wasd", "--keyset wasd"},
                                    {"single keys, with hjkl", "--keyset vi"},
                                    {"typed lines", "--no-keys"}}},
                                  {"Colour",
                                   {"color"},
                                   {{"on, unless NO_COLOR is set", "--color auto"},
                                    {"off", "--color never"},
                                    {"always on", "--color always"}}}};
    for (const GameEntry& game : games) {
        for (const Option& option : game.options) {
            if (option.effect == Option::Effect::label) {
                all.push_back({option.label, {option.name}, {}, &option});
            }
        }
    }
    return all;
}

Menu::Item itemFor(const SettingsItem& setting, const Menu& menu, const Context& context) {
    const std::size_t count = setting.values.size();
    std::string saved = setting.text != nullptr ? setting.text->usual : "";
    std::size_t place = 0;
    bool overridden = false;
    for (const Flag& flag : context.request.given) {
        if (contains(setting.names, flag.option->name) && flag.source == Source::settingsFile) {
            const std::string line = lowered(settingFor(flag.spelling(), flag.value));
            const auto* value =
                firstWhere(setting.values, [&](const auto& one) { return one.line == line; });
            place = value != nullptr ? indexOf(value - setting.values.data()) : 0;
            saved = flag.value;
        } else if (contains(setting.names, flag.option->name)) {
            overridden = true;
        }
    }
    const auto change = [&, place, count] {
        if (setting.text == nullptr) {
            const std::size_t next = (place + (menu.step < 0 ? count - 1 : 1)) % count;
            saveSettings(context.request, setting.names, setting.values[next].line);
        } else if (const auto value = askForValue(menu, *setting.text, context.display)) {
            saveSettings(context.request, setting.names,
                         settingFor("--" + setting.text->name, *value));
        }
    };
    const std::string value = setting.text != nullptr ? saved : setting.values[place].label;
    return {.name = std::string(setting.names[0]),
            .label = setting.label,
            .detail = overridden ? "overridden now; " + value : value,
            .action = change,
            .adjustable = setting.text == nullptr};
}

} // namespace

void changeSettings(const Context& home) {
    const std::vector<SettingsItem> settings = settingsOf(home.games());
    Menu menu{"Settings", "kept for every game on a terminal"};
    for (bool staying = true; staying;) {
        const Request request = withSavedSettings(home.request); // so that a change shows at once
        const Display display(request, home.display.screen, home.display.streams);
        const Context context{request, display, home.output};
        menu.items.clear();
        for (const SettingsItem& setting : settings) {
            menu.items.push_back(itemFor(setting, menu, context));
        }
        try {
            staying = offer(menu, display);
        } catch (const std::runtime_error& error) {
            menu.notice = "Not saved: " + std::string(error.what()) + '.';
        }
    }
}

} // namespace wilds
