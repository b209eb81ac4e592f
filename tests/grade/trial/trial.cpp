// Runs the trial whose number is in GRADING_TRIAL, and sees that it ends with a verdict: the rule's
// kind and name, a word for how it ended, and why. Trial 0 only counts the surveys and the rules.

#include "trial/trial.hpp"

#include "trial/calls.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <filesystem>
#include <iostream>
#include <new>
#include <thread>
#include <utility>

namespace grading {
namespace {

using namespace std::chrono_literals;

/// A call that takes this much of the processor is an endless loop. Other programs do not count.
#ifndef _WIN32
constexpr std::clock_t longestCall = CLOCKS_PER_SEC * 3 / 10;
#else
constexpr std::clock_t longestCall = CLOCKS_PER_SEC * 2; // there they do count
#endif
/// A call that uses no processor for this long is waiting for something.
constexpr auto longestWait = 5s;
// These are far above what a real solution needs. docs/grading.md states them.
constexpr std::uintmax_t mostPrintedByCall = 2'000'000;
constexpr std::uintmax_t mostPrintedByTrial = 50'000'000;
constexpr std::size_t mostMadeByCall = 100'000'000;

struct Trial {
    Rule::Kind kind;
    const char* rule;
    void (*body)(int);
    int which;
};

std::vector<Trial>& trials() {
    static std::vector<Trial> all;
    return all;
}

std::ptrdiff_t surveys = 0; ///< which come first

// These are plain, since they are read after a crash and by the watchdog.
std::array<char, 64> verdictFile;
std::array<char, 300> expectedExit;
std::array<char, 300> excuseGiven;
std::array<char, 1200> sceneLines;
const char* kindName = "";
const char* ruleName = "";
const char* excuseForCrash = nullptr;
std::array<char, 200> running{"The code that runs before main"};
std::atomic<unsigned> calls = 0;
std::atomic<std::size_t> bytesMade = 0; ///< with new, by the call that is running
std::atomic<bool> reporting = false;
thread_local long allocations = 0;
unsigned char newByte = unsetByte;
bool isCatching = false;

/// It is no std::exception, so that a solution is unlikely to catch it.
struct Failure {
    std::string why;
};

/// Each begins with a NUL, and the last one counts. They are appended, so that the one before is
/// still there if a wrecked heap makes this crash.
void writeVerdict(const char* state, const char* first, const char* second = "") {
    if (excuseForCrash != nullptr && std::strcmp(state, "fail") == 0) {
        return writeVerdict("excused", excuseForCrash);
    }
    if (std::FILE* file = std::fopen(verdictFile.data(), "ab")) {
        std::fprintf(file, "%c%s\n%s\n%s\n%s%s%s", '\0', kindName, ruleName, state,
                     std::strcmp(state, "fail") == 0 ? sceneLines.data() : "", first, second);
        std::fclose(file);
    }
}

[[noreturn]] void conclude(const char* state, const char* first, const char* second = "") {
    writeVerdict(state, first, second);
    std::_Exit(0);
}

/// No other trial is run, and the work needs a look.
[[noreturn]] void giveUp(const char* why) {
    writeVerdict("stopped", running.data(), why);
    std::_Exit(givenUp);
}

/// A solution says why it gives up, so that is the best clue.
std::string lastWords() {
    std::string last;
    for (const std::string& line : linesOf(printed())) {
        last = line.empty() ? last : line;
    }
    return last.empty() ? "" : " The last line printed was:\n  " + visible(last.substr(0, 200));
}

std::string thrown() {
    try {
        if (std::current_exception()) {
            throw;
        }
    } catch (const std::exception& error) {
        return std::string(": ") + error.what();
    } catch (...) {
        return " that is no std::exception.";
    }
    return ".";
}

std::uintmax_t sizeOf(const std::filesystem::path& file) {
    std::error_code error;
    const std::uintmax_t size = file_size(file, error);
    return error ? 0 : size;
}

void watch(const std::filesystem::path& screen, const std::filesystem::path& errors) {
    std::uintmax_t printedBefore = 0;
    unsigned seen = calls;
    std::clock_t used = std::clock();
    auto waited = 0ms;
    for (const auto pause = 10ms;; std::this_thread::sleep_for(pause)) {
        waited += pause;
        const std::uintmax_t bytes = sizeOf(screen) + sizeOf(errors);
        if (calls != seen) {
            printedBefore = bytes;
            seen = calls;
            used = std::clock();
            waited = 0ms;
        }
        if (bytes > printedBefore + mostPrintedByCall) {
            conclude("fail", running.data(), " printed more than 2 MB. Look for an endless loop.");
        }
        if (bytes > mostPrintedByTrial) {
            giveUp(" had printed more than 50 MB for one rule, and was stopped.");
        }
        // A sanitizer takes a while to find the lines for its report.
        if (std::clock() - used > longestCall * (reporting ? 10 : 1)) {
            conclude("fail", running.data(), " never returned. Look for an endless loop.");
        }
        if (waited > longestWait && std::clock() - used < longestCall / 2) {
            if (reporting) { // it has wrecked the heap
                conclude("fail", running.data(), " crashed.");
            }
            giveUp(" waits for something other than cin.");
        }
    }
}

} // namespace

void guardEveryEnding() {
    if (verdictFile[0] != '\0') {
        return;
    }
    std::snprintf(verdictFile.data(), verdictFile.size(), "trials/%s.verdict",
                  std::getenv("GRADING_TRIAL"));
    writeVerdict("fail", "The program crashed.");
    std::atexit([] {
        if (expectedExit[0] != '\0') {
            writeVerdict("exited", expectedExit.data());
        } else {
            writeVerdict("fail", running.data(),
                         (" ended the program with exit()." + lastWords()).c_str());
        }
    });
    std::set_terminate(
        [] { conclude("fail", running.data(), (" threw an exception" + thrown()).c_str()); });
    for (const int signal : {SIGABRT, SIGFPE, SIGILL, SIGSEGV}) {
        // The address sanitizer's own handlers find the line.
        if (std::getenv("GRADING_SANITIZED") == nullptr) {
            std::signal(signal, [](int number) {
                std::fputs(number == SIGSEGV ? "runtime error: SEGV\n" : "",
                           stderr); // as it would have said
                reporting = true;   // after a crash inside malloc, only the watchdog can write
                conclude("fail", running.data(), " crashed.");
            });
        }
    }
    const std::string screen = std::getenv("GRADING_OUTPUT");
    std::thread(watch, screen, screen + ".errors").detach();
}

Rule::Rule(Kind kind, const char* name, int cases, void (*body)(int)) {
    for (int which = 0; which < cases; ++which) {
        const auto place = kind == Kind::survey ? trials().begin() + surveys++ : trials().end();
        trials().insert(place, {kind, name, body, which});
    }
}

Argument::Argument(int number) : text(std::to_string(number)) {}
Argument::Argument(char letter) : text{'\'', letter, '\''} {}
Argument::Argument(const std::string& words) : text('"' + words + '"') {}
Argument::Argument(const void* valley) : text(valley != nullptr ? "valley" : "nullptr") {}

void enter(const char* function) {
    std::snprintf(running.data(), running.size(), "%s", function);
    reporting = false;
    bytesMade = 0;
    ++calls;
}

void passing(const Argument& first, const Argument& second, const Argument& third) {
    const std::size_t length = std::strlen(running.data());
    std::snprintf(running.data() + length, running.size() - length, "(%s%s%s%s%s)",
                  first.text.c_str(), second.text.empty() ? "" : ", ", second.text.c_str(),
                  third.text.empty() ? "" : ", ", third.text.c_str());
}

bool truthOf(const bool& returned) {
    unsigned char byte = 0;
    std::memcpy(&byte, &returned, 1);
    return byte != 0;
}

void excuse(const std::string& why) {
    std::snprintf(excuseGiven.data(), excuseGiven.size(), "%s", why.c_str());
}

void setScene(const std::string& lines) {
    std::snprintf(sceneLines.data(), sceneLines.size(), "%s", lines.c_str());
}

std::optional<std::string> failureOf(const std::function<void()>& check) {
    std::optional<std::string> why;
    const bool wasCatching = std::exchange(isCatching, true);
    try {
        check();
    } catch (const Failure& failure) {
        why = failure.why;
    }
    isCatching = wasCatching;
    return why;
}

bool isReliable(const char* otherwise, const std::function<void()>& check) {
    excuseForCrash = otherwise;
    const bool fails = failureOf(check).has_value();
    excuseForCrash = nullptr;
    if (fails) {
        excuse(otherwise);
    }
    return !fails;
}

void pass() {
    conclude(excuseGiven[0] == '\0' ? "pass" : "excused", excuseGiven.data());
}

void fail(const std::string& why) {
    if (isCatching) {
        throw Failure{why};
    }
    conclude("fail", visible(why).c_str());
}

void needsLook(const std::string& doubt, const std::string& found) {
    conclude("look", visible(doubt + '\n' + found).c_str());
}

void note(const std::string& text) {
    conclude("note", text.c_str());
}

void expectExit(const std::string& what, const std::function<void()>& call) {
    what.copy(expectedExit.data(), expectedExit.size() - 1);
    writeVerdict("fail", what.c_str(), " crashed. It must print an error and call exit(1).");
    call();
    fail(what + " went on as if all were well. It must print an error and call exit(1).");
}

void fillNewMemory() {
    newByte = unsetByte;
}

long liveAllocations() {
    return allocations;
}

} // namespace grading

// In the sanitizer's form, so that it counts as its reports do.
GradingMissingReturn::GradingMissingReturn(const char* file, int line) {
    static int reported = 0;
    if (std::exchange(reported, line) != line) {
        std::fprintf(stderr, "%s:%d: runtime error: missing return\n", file, line);
    }
}

void GradingMissingReturn::set(bool* value) {
    *value = grading::newByte != 0;
}

void GradingMissingReturn::set(int* value) {
    *value = grading::newByte != 0 ? 1 : 0;
}

/// The address sanitizer calls this before each report, which may be the last thing that happens.
extern "C" void __asan_on_error() { // NOLINT(bugprone-reserved-identifier)
    grading::reporting = true;
    grading::writeVerdict("fail", grading::running.data(), " crashed.");
}

// New memory is filled, so that a member that was never set is wrong every time, not by luck.
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    if (size > grading::mostMadeByCall || (grading::bytesMade += size) > grading::mostMadeByCall) {
        grading::conclude("fail", grading::running.data(), " asked for over 100 MB of memory.");
    }
    void* memory = std::malloc(std::max<std::size_t>(size, 1));
    if (memory != nullptr) {
        std::memset(memory, grading::newByte, size);
        ++grading::allocations;
    }
    return memory;
}

void* operator new(std::size_t size) {
    void* memory = operator new(size, std::nothrow);
    return memory != nullptr ? memory : throw std::bad_alloc();
}

void* operator new[](std::size_t size) {
    return operator new(size);
}

void* operator new[](std::size_t size, const std::nothrow_t& tag) noexcept {
    return operator new(size, tag);
}

void operator delete(void* memory) noexcept {
    grading::allocations -= memory != nullptr ? 1 : 0;
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
    operator delete(memory);
}

void operator delete[](void* memory) noexcept {
    operator delete(memory);
}

void operator delete[](void* memory, std::size_t /*size*/) noexcept {
    operator delete(memory);
}

int main() {
    using namespace grading;
    guardEveryEnding();
    const std::size_t number = std::stoul(std::getenv("GRADING_TRIAL"));
    if (number == 0) {
        const auto rules = static_cast<std::ptrdiff_t>(trials().size()) - surveys;
        conclude("count", (std::to_string(surveys) + ' ' + std::to_string(rules)).c_str());
    }
    const Trial trial = trials().at(number - 1);
    kindName =
        std::array{"survey", "judged", "given", "ending"}.at(static_cast<std::size_t>(trial.kind));
    ruleName = trial.rule;
    newByte = std::getenv("GRADING_ZEROS") != nullptr ? 0 : unsetByte;
    writeVerdict("fail", "The program crashed."); // now with the rule's name
    enter("The solution");
    connectStreams();
    trial.body(trial.which);
    if (trial.kind == Rule::Kind::ending) {
        conclude("never", "");
    }
    pass();
}
