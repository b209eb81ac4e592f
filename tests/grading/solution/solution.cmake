# Grades a fresh copy of the solution, and writes a test for each rule into rules.cmake.
# With -DRULE=N, it is the test of that rule.

cmake_minimum_required(VERSION 3.21)
if(DEFINED RULE)
    file(READ marks/solution/results.json results)
    string(JSON status GET "${results}" tests ${RULE} status)
    string(JSON output GET "${results}" tests ${RULE} output)
    if(NOT status STREQUAL "passed")
        message(NOTICE "${output}")
        message(FATAL_ERROR "The rule did not pass.")
    endif()
    return()
endif()

include("${CMAKE_CURRENT_BINARY_DIR}/choices.cmake")
set(cmake "[==[${CMAKE_COMMAND}]==]")
set(first "add_test(\"The solution compiles, and can be tried\" ${cmake} -E")
file(WRITE rules.cmake "${first} false)\n")
file(REMOVE_RECURSE class marks)
file(COPY "${solution}" DESTINATION class/solution)
execute_process(COMMAND "${CMAKE_COMMAND}" "-DWILDS_SANITIZE=${sanitize}"
                        -P "${CMAKE_CURRENT_LIST_DIR}/../../grade/grade.cmake" class marks
                COMMAND_ERROR_IS_FATAL ANY)

file(READ marks/solution/results.json results)
if(NOT results MATCHES "\"status\": \"passed\"")
    file(READ marks/solution/feedback.txt feedback)
    message(NOTICE "${feedback}")
    message(FATAL_ERROR "No rule could be tried.")
endif()
file(WRITE rules.cmake "${first} true)\n")
string(JSON count LENGTH "${results}" tests)
math(EXPR last "${count} - 1")
foreach(rule RANGE ${last})
    string(JSON name GET "${results}" tests ${rule} name)
    file(APPEND rules.cmake "add_test([==[${name}]==] ${cmake} -DRULE=${rule} -P [==[${CMAKE_CURRENT_LIST_FILE}]==])\n")
endforeach()
