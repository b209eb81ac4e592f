# Grades a class of two, so that every part of the grader is compiled and run by ctest.

cmake_minimum_required(VERSION 3.21)
set(samples "${CMAKE_CURRENT_LIST_DIR}/../samples")
file(REMOVE_RECURSE class marks grade)
file(COPY "${CMAKE_CURRENT_LIST_DIR}/../../grade" DESTINATION .)
file(WRITE grade/grader/._main.cpp "What a Mac leaves on a memory stick")
file(COPY "${samples}/fenced" DESTINATION class)
file(READ "${samples}/arrays.cpp" valley)
string(REPLACE "void stand() { turns++; }" "void stand() {}" valley "${valley}")
file(WRITE class/ageless.cpp "${valley}")

execute_process(COMMAND "${CMAKE_COMMAND}" -P grade/grade.cmake class marks COMMAND_ERROR_IS_FATAL ANY)
file(READ marks/grades.csv table)
if(NOT table MATCHES "forest,fenced,71,71,marked" OR NOT table MATCHES "valley,ageless,58,59,marked")
    file(READ marks/fenced/feedback.txt fenced)
    file(READ marks/ageless/feedback.txt ageless)
    message(FATAL_ERROR "${table}\n${fenced}\n${ageless}")
endif()
