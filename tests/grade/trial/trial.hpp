#pragma once

// A trial is one run of one rule against a solution, in a process of its own. Its verdict goes to a
// file, so nothing that the solution prints can change it.

#include "trial/Square.hpp"
#include "trial/lines.hpp"

#include <functional>
#include <optional>
#include <sstream>
#include <string>
#include <vector>

namespace grading {

struct Rule {
    /// A survey learns how a solution does something. It gives no points, and runs first.
    /// A given rule is one that the assignment's skeleton keeps already.
    /// An ending gives no points either. It passes if the game is seen to end in that way.
    enum class Kind { survey, judged, given, ending };

    /// Adds it to those that the program runs. The body is run once for each case.
    Rule(Kind kind, const char* name, int cases, void (*body)(int));
};

#define GRADING_JOIN(a, b) a##b
#define GRADING_NAME(a, b) GRADING_JOIN(a, b)
#define GRADING_RULE(kind, name, cases, body)                                                      \
    static void body(int);                                                                         \
    static const Rule GRADING_NAME(body, Entry)(Rule::Kind::kind, name, cases, body);              \
    static void body([[maybe_unused]] int which)

/// The name must be the same as in points.txt.
#define RULE_IN_CASES(name, cases)                                                                 \
    GRADING_RULE(judged, name, cases, GRADING_NAME(rule, __COUNTER__))
#define RULE(name) RULE_IN_CASES(name, 1)
#define GIVEN_RULE_IN_CASES(name, cases)                                                           \
    GRADING_RULE(given, name, cases, GRADING_NAME(rule, __COUNTER__))
#define GIVEN_RULE(name) GIVEN_RULE_IN_CASES(name, 1)
#define SURVEY_IN_CASES(name, cases)                                                               \
    GRADING_RULE(survey, name, cases, GRADING_NAME(survey, __COUNTER__))
#define SURVEY(name) SURVEY_IN_CASES(name, 1)

#define ENDING(name) GRADING_RULE(ending, name, 1, GRADING_NAME(ending, __COUNTER__))

/// Another fault keeps the rule from being seen to hold. It keeps its points, unless it then fails.
void excuse(const std::string& why);
/// These lines go before any failure from now on, even a crash.
void setScene(const std::string& lines);
/// Why the check fails, if it does. The trial goes on.
std::optional<std::string> failureOf(const std::function<void()>& check);
/// Checks a function of the solution's that the rule needs in order to see. If it fails or crashes,
/// the rule is excused with that reason.
bool isReliable(const char* otherwise, const std::function<void()>& check);

// Each of these ends the trial.
[[noreturn]] void pass();
[[noreturn]] void fail(const std::string& why);
/// The doubt is one line, on why a program cannot judge what was found.
[[noreturn]] void needsLook(const std::string& doubt, const std::string& found = "");
/// The student is told this, and it costs no points.
[[noreturn]] void note(const std::string& text);

/// Such as 'D', "a space" or "a NUL character".
std::string nameOf(char character);
/// With \0, \t and the like for what a terminal would not show.
std::string visible(const std::string& text);

template <typename Value>
void expect(const std::string& what, const Value& actual, const Value& expected) {
    if (!(actual == expected)) {
        std::ostringstream text;
        text << std::boolalpha << what << "\n  expected: " << expected
             << "\n  but got:  " << actual;
        fail(text.str());
    }
}

/// A correct solution is too far off in fewer than one trial in ten million.
bool isShare(int count, int total, double share);
void expectShare(const std::string& what, int count, int total, double share);

/// `part` is whole lines. A failure points at the first difference.
void expectLines(const std::string& what, const std::string& text, const std::string& part);

/// The trial passes if the call ends the program with exit(1).
[[noreturn]] void expectExit(const std::string& what, const std::function<void()>& call);

/// The caller of the program sends its output to the file that GRADING_OUTPUT names.
void connectStreams();

/// What the solution has printed since this was last asked, without its escape sequences.
std::string printed();

/// Whenever the solution wants more from cin, it gets the line that `next` returns.
void typeFrom(std::function<std::string()> next);

/// Every byte that `new` hands out starts as this, unless the trial is run with zeros.
inline constexpr unsigned char unsetByte = 0xBE;
/// From here on it does even then.
void fillNewMemory();

/// How many objects have been made with new, and not yet deleted.
long liveAllocations();

/// From here on, the solution has the same luck as after any other call with this number.
void seedLuck(unsigned seed);

} // namespace grading
