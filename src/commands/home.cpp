// The home screen, which comes back after each thing that is chosen or typed there.

#include "cli/commandLine.hpp"
#include "cli/settings.hpp"
#include "commands/commands.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "terminal/Pager.hpp"

#include <set>
#include <utility>

namespace wilds {
namespace {

/// The output of whatever is started from the home screen. On the full screen, a page is shown in
/// place, and a remark waits for the menu.
class HomeOutput final : public Output {
public:
    explicit HomeOutput(const Display& display) : Output(display.streams), m_display(&display) {}

    void show(const Page& page) override {
        if (!m_display->screen.isTaken()) {
            return Output::show(page);
        }
        Pager pager(page);
        m_display->run(pager);
    }

    void remark(const std::string& line) override { notice += line + ' '; }

    void printOnLeaving(const std::string& line) override { lastWords.insert(line); }

    void close(Console& console, const Parting& parting) override {
        if (!m_display->screen.isTaken()) {
            return Output::close(console, parting);
        }
        notice += parting.trouble.empty() ? parting.share : parting.trouble;
        lastWords.insert({parting.trouble, parting.share});
    }

    std::string notice;
    std::set<std::string> lastWords; ///< to print when the home screen is left

private:
    const Display* m_display;
};

/// False if the user leaves, or a pipe has had the one thing that it gets.
bool chooseOnce(Menu& menu, const Context& context) {
    const std::optional<Pick> pick = pickFrom(menu, context.display);
    if (!pick) {
        return false;
    }
    if (menu.isOutdated() && context.request.hasPerson()) {
        context.output.remark("A new day has begun, with new dailies.");
        return true;
    }
    const Menu::Item* help = &menu.items.back();
    const Menu::Item* item = pick->text == "?" ? help : pick->item;
    if (item != nullptr) {
        item->action();
    } else {
        carryOut(parseAtHome(context.request, pick->text), context.display.screen, context.output);
    }
    if (context.display.isFullScreen() && !context.display.screen.isTaken()) {
        // What was printed is about to be covered.
        return context.display.lineConsole()->askForText("\nEnter goes back. ").has_value();
    }
    return context.request.hasPerson() || item == help;
}

} // namespace

void runHome(const Context& shell) {
    HomeOutput output(shell.display);
    output.notice = shell.display.isFullScreen() ? joined(shell.request.warnings, " ") : "";
    std::string chosen; // the name of the item that the cursor comes back to
    for (bool staying = true; staying;) {
        Request request = withSavedSettings(shell.request); // they may have been changed
        request.warnings.clear();
        const Display display(request, shell.display.screen, shell.display.streams);
        const Context context{request, display, display.isFullScreen() ? output : shell.output};
        Menu menu = homeMenu(context);
        menu.notice = trimmed(std::exchange(output.notice, {}) + ' ' + menu.notice);
        menu.cursor = menu.find(chosen).value_or(menu.cursor);
        try {
            staying = chooseOnce(menu, context);
        } catch (const UsageError& error) {
            output.notice = capitalized(error.what());
        } catch (const std::runtime_error& error) {
            if (!request.hasPerson()) {
                throw;
            }
            output.notice = capitalized(printable(error.what())) + '.';
        }
        chosen = menu.items[menu.cursor].name;
    }
    shell.display.screen.release();
    for (const std::string& line : output.lastWords) {
        shell.output.show({"", line.empty() ? "" : line + '\n'});
    }
}

} // namespace wilds
