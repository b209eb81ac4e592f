# Grades a class, or one solution: cmake -P grade.cmake SUBMISSIONS OUT. docs/grading.md says more.
#
# Before -P may come -DPOINTS=FILE, -DWILDS_SANITIZE=LIST and -DJOBS=N. CXX names the compiler.
# This script only builds the program in the folder grader, and runs it.

cmake_minimum_required(VERSION 3.21)
include("${CMAKE_CURRENT_LIST_DIR}/points.cmake")
set(sources "${CMAKE_CURRENT_LIST_DIR}")

math(EXPR last "${CMAKE_ARGC} - 1")
math(EXPR before "${CMAKE_ARGC} - 2")
math(EXPR flag "${CMAKE_ARGC} - 4")
if(NOT CMAKE_ARGV${flag} STREQUAL "-P")
    message(FATAL_ERROR "Usage: cmake -P grade.cmake SUBMISSIONS OUT")
endif()
cmake_path(ABSOLUTE_PATH CMAKE_ARGV${before} NORMALIZE OUTPUT_VARIABLE submissions)
cmake_path(ABSOLUTE_PATH CMAKE_ARGV${last} NORMALIZE OUTPUT_VARIABLE out)
if(NOT EXISTS "${submissions}")
    message(FATAL_ERROR "SUBMISSIONS must be a C++ file, a zip file or a folder, and there is no ${submissions}")
endif()
cmake_path(COMPARE "${submissions}/" EQUAL "${out}/" same)
if(same)
    message(FATAL_ERROR "OUT must be another folder than SUBMISSIONS.")
endif()
if("${WILDS_SANITIZE}" STREQUAL "")
    set(WILDS_SANITIZE address,undefined)
elseif(NOT WILDS_SANITIZE)
    set(WILDS_SANITIZE "")
endif()
if(NOT JOBS GREATER 0)
    cmake_host_system_information(RESULT JOBS QUERY NUMBER_OF_LOGICAL_CORES)
endif()

if(DEFINED ENV{CXX})
    find_program(compiler NAMES "$ENV{CXX}")
else()
    find_program(compiler NAMES c++ g++ clang++ cl)
endif()
if(NOT compiler)
    message(FATAL_ERROR "No C++ compiler was found. Name one in the environment variable CXX.")
endif()
cmake_path(GET compiler STEM name)
if(name MATCHES "^(cl|CL|clang-cl)$")
    set(dialect msvc)
    set(flags -nologo -EHsc -std:c++17)
    set(object -Fo)
    set(program -Fe)
else()
    set(dialect gnu)
    set(flags -std=gnu++17 -pthread)
    set(object -o)
    set(program -o)
endif()

# CMake needs UTF-8 to unpack a name such as José, and the program reads the compiler's English.
if(CMAKE_HOST_APPLE)
    set(ENV{LC_ALL} en_US.UTF-8)
    set(JOBS 1) # there std::system runs one command at a time
elseif(CMAKE_HOST_UNIX)
    set(ENV{LC_ALL} C.UTF-8)
endif()
unset(ENV{LANGUAGE})
cmake_path(NATIVE_PATH CMAKE_COMMAND cmake_program)
set(ENV{GRADING_CMAKE} "${cmake_program}")

# What is built, and each student's result, is kept until the grader or the compiler changes. A glob
# must be told of any [ in the path, and to leave out hidden files.
set(work "${out}/.work")
file(LOCK "${out}/.lock" TIMEOUT 0 RESULT_VARIABLE status)
if(NOT status EQUAL 0)
    message(FATAL_ERROR "${out} cannot be written to, or another run is grading into it.")
endif()
string(REGEX REPLACE "[[*?]" "[\\0]" literal "${sources}")
file(GLOB files RELATIVE "${sources}" "${literal}/[!.]*/[!.]*.?pp")
execute_process(COMMAND "${compiler}" --version OUTPUT_VARIABLE stamp ERROR_VARIABLE stamp)
file(TIMESTAMP "${compiler}" installed UTC)
string(APPEND stamp "${compiler} ${installed} ${WILDS_SANITIZE} ${sources} ${work}")
foreach(file grade.cmake ${files})
    file(MD5 "${sources}/${file}" digest)
    string(APPEND stamp " ${digest}")
endforeach()
string(MD5 stamp "${stamp}")

if(NOT EXISTS "${work}/${stamp}")
    # The program's files are compiled as one, which is much the quickest. Meanwhile so are the
    # trials' harness and the rules, since CMake runs all the commands of one call at once.
    message(NOTICE "Building the grader with ${compiler}")
    file(REMOVE_RECURSE "${work}")
    list(FILTER files INCLUDE REGEX "^grader/.*cpp$")
    list(TRANSFORM files REPLACE "(.+)" "#include \"\\1\"\n")
    file(WRITE "${work}/grader.cpp" ${files})
    execute_process(COMMAND "${compiler}" ${flags} "-I${sources}" -c "${sources}/trial/all.cpp" ${object}trial.o
                    COMMAND "${compiler}" ${flags} "-I${sources}" -c "${sources}/valley/all.cpp" ${object}valley.o
                    COMMAND "${compiler}" ${flags} "-I${sources}" -c "${sources}/forest/all.cpp" ${object}forest.o
                    COMMAND "${compiler}" ${flags} "-I${sources}" grader.cpp ${program}grader.exe
                    WORKING_DIRECTORY "${work}" RESULTS_VARIABLE statuses OUTPUT_VARIABLE log ERROR_VARIABLE log)
    if(NOT statuses STREQUAL "0;0;0;0")
        message(FATAL_ERROR "The grader needs a C++17 compiler, and ${compiler} cannot build it:\n${log}")
    endif()
    file(TOUCH "${work}/${stamp}")
endif()

file(REMOVE_RECURSE "${work}/run")
file(WRITE "${work}/run/request" "${submissions}\n${out}\n${POINTS}\n${compiler}\n${dialect}\n${sources}\n${WILDS_SANITIZE}\n${JOBS}\n")
execute_process(COMMAND "${work}/grader.exe" WORKING_DIRECTORY "${work}/run" RESULT_VARIABLE status)
file(REMOVE_RECURSE "${work}/run")
if(NOT status EQUAL 0)
    message(FATAL_ERROR "The grader did not finish.")
endif()
