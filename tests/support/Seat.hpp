#pragma once

#include "platform/Child.hpp"
#include "support/Emulator.hpp"
#include "support/Folder.hpp"
#include "support/helpers.hpp"

namespace wilds::test {

/// The real program on a pseudo-terminal, with a home folder of its own.
class Seat : private Folder, public Child {
public:
    using Environment = std::map<std::string, std::string>;

    explicit Seat(std::string_view command, Environment environment = {}, Window window = {})
        : Seat(wordsOf(command), std::move(environment), window) {}

    Seat(const std::vector<std::string>& command, Environment environment, Window window)
        : Child({command, withDefaults(std::move(environment), path()), window}), m_window(window) {
    }

    const Folder& home() const { return *this; }

    Emulator screen() const {
        return Emulator(std::string_view(out()).substr(m_from), m_window.rows, m_window.cols);
    }

    /// Waits until `text` is on the screen, and returns the screen.
    std::string see(std::string_view text) {
        try {
            await([&] { return has(screen().text(), text); });
        } catch (const std::runtime_error&) {
            throw std::runtime_error("never saw '" + std::string(text) + "' on:\n" +
                                     screen().text());
        }
        settle(std::chrono::milliseconds{10});
        return screen().text();
    }

    /// The screen is shown from here on, so this is not for checking what stays after exit.
    void resizeTo(Window window) {
        m_from = out().size();
        m_window = window;
        resize(window);
    }

private:
    static Environment withDefaults(Environment environment, const std::string& home) {
        environment.emplace("HOME", home);
        environment.emplace("LANG", "C.UTF-8");
        return environment;
    }

    Window m_window;
    std::size_t m_from = 0;
};

} // namespace wilds::test
