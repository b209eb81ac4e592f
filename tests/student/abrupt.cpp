// Leaves by exit() or by an uncaught exception while it has the terminal.

#include "platform/Terminal.hpp"

#include <cstdlib>
#include <stdexcept>

int main(int argc, char** argv) {
    const wilds::platform::Terminal terminal;
    terminal.write("taken");
    if (argc > 1 && std::string_view(argv[1]) == "exit") {
        std::exit(1);
    }
    throw std::runtime_error("on purpose");
}
