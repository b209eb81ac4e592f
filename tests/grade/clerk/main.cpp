#include "clerk/clerk.hpp"

#include <iostream>

namespace {

using namespace clerk;

/// Paths come in files, since Windows gives a program its arguments in a local code page.
fs::path pathIn(const fs::path& file) {
    return pathOf(readText(file));
}

/// False if the step is to show a rule, and that has not passed.
bool run(const std::vector<std::string>& words) {
    const std::string& step = words.at(0);
    if (step == "enrol-class") {
        readPoints("points.txt", "");
        enrolClass(pathIn("submissions"), pathIn("out"));
    } else if (step == "enrol") {
        enrol(pathIn("../submissions"));
    } else if (step == "stage") {
        stage();
    } else if (step == "inspect") {
        inspect();
    } else if (step == "rules") {
        for (const Entry& entry : readPoints("../points.txt", readText("assignment"))) {
            std::cout << entry.rule << '\n';
        }
    } else if (step == "report") {
        report("../points.txt", pathIn("../out"));
    } else if (step == "publish") {
        publish("points.txt", pathIn("out"));
    } else if (step == "show" && !fs::exists("shown/" + words.at(1) + ".passed")) {
        std::cout << readText("shown/" + words[1] + ".failed") << '\n';
        return false;
    }
    return true;
}

} // namespace

int main(int argc, char** argv) {
    try {
        return run({argv + 1, argv + argc}) ? 0 : 1;
    } catch (const NeedsLook& reason) {
        writeText("outcome", std::string("look\n") + reason.what());
        return 0;
    } catch (const std::exception& error) {
        std::cerr << printable(error.what());
        return 1;
    }
}
