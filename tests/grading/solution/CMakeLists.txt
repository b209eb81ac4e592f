# For WILDS_SOLUTION: the build grades it as a class of one, and each test shows one rule's result.

if(NOT EXISTS "${WILDS_SOLUTION}")
    message(FATAL_ERROR "WILDS_SOLUTION must name a C++ file or a folder, and this is none: ${WILDS_SOLUTION}")
endif()
# In a file, the paths are safe from whatever a build tool would make of a # or a $.
file(WRITE "${CMAKE_CURRENT_BINARY_DIR}/choices.cmake"
     "set(solution [==[${WILDS_SOLUTION}]==])\nset(sanitize [==[${WILDS_SANITIZE}]==])\n"
     "set(ENV{CXX} [==[${CMAKE_CXX_COMPILER}]==])\n")
# Xcode's compiler finds the standard headers only if it is told where they are.
if(IS_DIRECTORY "${CMAKE_OSX_SYSROOT}")
    file(APPEND "${CMAKE_CURRENT_BINARY_DIR}/choices.cmake" "set(ENV{SDKROOT} [==[${CMAKE_OSX_SYSROOT}]==])\n")
endif()
add_custom_target(solution ALL COMMAND ${CMAKE_COMMAND} -P ${CMAKE_CURRENT_SOURCE_DIR}/solution.cmake VERBATIM)

file(WRITE "${CMAKE_CURRENT_BINARY_DIR}/rules.cmake"
     "add_test(\"The solution has been built\" [==[${CMAKE_COMMAND}]==] -E false)\n")
set_property(DIRECTORY PROPERTY TEST_INCLUDE_FILES "${CMAKE_CURRENT_BINARY_DIR}/rules.cmake")
