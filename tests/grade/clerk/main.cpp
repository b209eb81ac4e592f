#include "clerk/clerk.hpp"

#include <iostream>

int main(int argc, char** argv) {
    using namespace clerk;
    const std::vector<std::string> words(argv + 1, argv + argc);
    try {
        const std::string& step = words.at(0);
        if (step == "enrol-class") {
            enrolClass(words.at(1), words.at(2), ".");
        } else if (step == "enrol") {
            enrol(words.at(1), fs::path(words[1]).filename().string(), ".");
        } else if (step == "stage") {
            stage();
        } else if (step == "inspect") {
            inspect();
        } else if (step == "rules") {
            for (const Entry& entry : readPoints(words.at(1), readText("assignment"))) {
                std::cout << entry.rule << '\n';
            }
        } else if (step == "report") {
            report(words.at(1));
        } else if (step == "publish") {
            publish(".", words.at(1));
        } else if (step == "show" && !fs::exists("shown/" + words.at(1) + ".passed")) {
            std::cout << readText("shown/" + words[1] + ".failed") << '\n';
            return 1;
        }
    } catch (const std::exception& error) {
        std::cerr << printable(error.what());
        return 1;
    }
    return 0;
}
