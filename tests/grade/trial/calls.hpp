#pragma once

// How an adapter calls a solution, whose functions may be missing or different. An adapter is
// compiled with the solution, so this is C++14.

#include <string>
#include <type_traits>

// The functions that the solution declares and never defines, such as "Dog::die Dog::won ".
#ifndef GRADING_UNDEFINED
#define GRADING_UNDEFINED ""
#endif

namespace grading {

/// An argument, as a message shows it.
struct Argument {
    Argument() = default;
    Argument(int number);
    Argument(char letter);
    Argument(const std::string& words);
    Argument(const void* valley);

    std::string text;
};

/// Sees that the trial ends with a verdict, whatever the solution does from now on.
void guardEveryEnding();

/// Names the solution's function that runs from now on, and starts the clock for it.
void enter(const char* function);
/// Adds the arguments to that name.
void passing(const Argument& first = {}, const Argument& second = {}, const Argument& third = {});

/// The grader puts this at the start of the forest's won, die, printDog and moveDog.
void notice(const char* function);
int timesCalled(const char* function);

enum class Absence { undeclared, undefined, otherParameters };

/// Ends the trial.
[[noreturn]] void cannotCall(const char* function, Absence why);

/// A function that ends without a return may give a bool that is neither true nor false.
bool truthOf(const bool& returned);

constexpr bool isListed(const char* list, const char* word) {
    for (; *list != '\0'; ++list) {
        int length = 0;
        while (word[length] != '\0' && word[length] == list[length]) {
            ++length;
        }
        if (word[length] == '\0' && list[length] == ' ') {
            return true;
        }
    }
    return false;
}

/// Runs `use` on the object if that compiles and `Allowed` is true, or else runs `otherwise`.
template <typename Result, typename Object, typename Use, typename Otherwise>
auto useOr(std::true_type /*allowed*/, Object* object, Use use, Otherwise /*otherwise*/,
           int /*first*/) -> decltype(static_cast<Result>(use(object))) {
    return static_cast<Result>(use(object));
}

template <typename Result, typename Allowed, typename Object, typename Use, typename Otherwise>
Result useOr(Allowed /*allowed*/, Object* /*object*/, Use /*use*/, Otherwise otherwise,
             long /*last*/) {
    return otherwise();
}

template <typename Pointer>
using Pointee = std::remove_pointer_t<Pointer>;

} // namespace grading

/// Reports the line, and stands for a value of any type. A number is 1, or 0 in a trial with zeros.
class GradingMissingReturn {
public:
    GradingMissingReturn(const char* file, int line);

    template <typename Value>
    operator Value&() const {
        static Value value{};
        set(&value);
        return value;
    }

private:
    static void set(bool* value);
    static void set(int* value);
    static void set(const void* /*value*/) {}
};

/// The value of the expression, in which `it` points to the object. If that does not compile, or
/// `allowed` is false, it is the value of `otherwise`.
#define GRADING_IF(allowed, Result, object, otherwise, ...)                                        \
    grading::useOr<Result>(                                                                        \
        std::integral_constant<bool, allowed>(), object,                                           \
        [&](auto* it) -> decltype(__VA_ARGS__) { return (void)it, __VA_ARGS__; },                  \
        [&]() -> Result { return otherwise; }, 0)

/// Whether the expression compiles. It is not run.
#define GRADING_COMPILES(Class, ...)                                                               \
    grading::useOr<bool>(                                                                          \
        std::true_type(), static_cast<::Class*>(nullptr),                                          \
        [&](auto* it) -> decltype((void)(__VA_ARGS__), true) { return it == nullptr; },            \
        [] { return false; }, 0)

#define GRADING_DEFINED(Class, function)                                                           \
    (!grading::isListed(GRADING_UNDEFINED, #Class "::" #function))

#define GRADING_MISSING(Result, Class, function)                                                   \
    (grading::cannotCall(#Class "::" #function,                                                    \
                         !GRADING_DEFINED(Class, function) ? grading::Absence::undefined           \
                         : GRADING_COMPILES(Class, &grading::Pointee<decltype(it)>::function)      \
                             ? grading::Absence::otherParameters                                   \
                             : grading::Absence::undeclared),                                      \
     Result())

/// Calls a member function of the object that `object` points to, or ends the trial.
#define GRADING_CALL(Result, Class, function, arguments)                                           \
    (grading::enter(#Class "::" #function), grading::passing arguments,                            \
     GRADING_IF(GRADING_DEFINED(Class, function), Result, static_cast<::Class*>(object),           \
                GRADING_MISSING(Result, Class, function), it->function arguments))
