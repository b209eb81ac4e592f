#pragma once

// What the grader adds to a solution, so that the trials can call it.

#include "grader/Command.hpp"
#include "grader/Unit.hpp"
#include "grader/diagnostics.hpp"

namespace grader {

/// A file to compile in that unit's place: the grader's headers, the student's file, and then the
/// adapter. `undefined` lists the functions that are declared and never defined.
std::string adapterFor(const Unit& unit, const Units& units, Assignment assignment,
                       const std::string& undefined);

/// Tells the trials which methods the student added to each class. One that seems to be missing may
/// be one of these, renamed.
Environment addedMethodsIn(const Units& units, Assignment assignment);

/// Has Dog's won, die and printDog, and moveDog, tell the trials when they are called. No line
/// number changes.
void noticeCalls(Files& files);

// With the next three, undefined behaviour is the same with every compiler, and fails the rule
// about memory alone. No line number changes.

/// Puts spare bytes around each array of that class, so that an overrun does not wreck its other
/// fields.
void padArrays(const Declaration& definition, Files& files);
/// Gives each of those a value where it is made.
void initialize(const Variables& variables, Files& files);
/// Has a function that ends at one of those places without a return say so, and give a value.
void supplyReturns(const std::set<Place>& places, Files& files);

} // namespace grader
