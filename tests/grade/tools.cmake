# Builds what every student needs, once: the clerk, and the rules of both assignments.

set(grader "${CMAKE_CURRENT_LIST_DIR}")

# Sets POINTS to the whole path of the teacher's table, or else of ours.
macro(find_points)
    if(NOT DEFINED POINTS)
        set(POINTS "${grader}/points.txt")
    endif()
    cmake_path(ABSOLUTE_PATH POINTS)
    if(NOT EXISTS "${POINTS}")
        message(FATAL_ERROR "There is no table of points at ${POINTS}")
    endif()
endmacro()

# Sets `result` to the arguments that compile a file to an object, or link a program.
function(output_arguments result kind file)
    if(dialect STREQUAL "msvc" AND kind STREQUAL "object")
        set(${result} -c -Fo${file} PARENT_SCOPE)
    elseif(dialect STREQUAL "msvc")
        set(${result} -Fe${file} PARENT_SCOPE)
    elseif(kind STREQUAL "object")
        set(${result} -c -o ${file} PARENT_SCOPE)
    else()
        set(${result} -o ${file} -pthread PARENT_SCOPE)
    endif()
endfunction()

function(standard_arguments result standard)
    if(dialect STREQUAL "msvc")
        set(${result} -nologo -EHsc -std:c++${standard} PARENT_SCOPE)
    else()
        set(${result} -std=gnu++${standard} PARENT_SCOPE)
    endif()
endfunction()

# Adds the flags to `checking` if a program that is built with them runs. On some kernels the
# sanitizers fail only now and then, so with one of those it runs several times.
function(try_flags work)
    execute_process(COMMAND "${compiler}" -Werror ${checking} ${ARGN} probe.cpp -o probe.exe
                    WORKING_DIRECTORY "${work}" RESULT_VARIABLE status OUTPUT_QUIET ERROR_QUIET)
    set(more_runs 0)
    if(ARGN MATCHES "^-fsanitize=")
        set(more_runs 15)
    endif()
    foreach(run RANGE ${more_runs})
        if(status EQUAL 0)
            execute_process(COMMAND "${work}/probe.exe" TIMEOUT 5 RESULT_VARIABLE status OUTPUT_QUIET ERROR_QUIET)
        endif()
    endforeach()
    if(status EQUAL 0)
        set(checking ${checking} ${ARGN} PARENT_SCOPE)
    endif()
endfunction()

# Sets `checking` to the flags for compiling a solution, and `fills` if the compiler can choose what an
# unset variable holds. Each check is tried by itself, so that one that does not run costs no other.
function(choose_flags work)
    set(checking "")
    file(WRITE "${work}/probe.cpp" "#include <cstddef>\nint main() { delete new int; }\n")
    if(WILDS_SANITIZE STREQUAL "" OR NOT DEFINED WILDS_SANITIZE)
        set(WILDS_SANITIZE address,undefined)
    endif()
    set(working "")
    set(lacking "")
    if(WILDS_SANITIZE)
        string(REPLACE "," ";" lacking "${WILDS_SANITIZE}")
    endif()
    if(dialect STREQUAL "gnu" AND WILDS_SANITIZE)
        foreach(sanitizer IN LISTS lacking)
            try_flags("${work}" -fsanitize=${sanitizer})
            if("-fsanitize=${sanitizer}" IN_LIST checking)
                list(APPEND working ${sanitizer})
                list(REMOVE_ITEM lacking ${sanitizer})
            endif()
        endforeach()
        if(working)
            # A report does not end the trial, so that one bad index does not fail every rule.
            try_flags("${work}" -g1 -fsanitize-recover=all -fno-sanitize=return)
            try_flags("${work}" -fsanitize=bounds-strict)
        endif()
        # The library's own checks: GCC's, and then libc++'s as its releases have named them.
        foreach(macro _GLIBCXX_ASSERTIONS _LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG
                      _LIBCPP_ENABLE_ASSERTIONS=1 _LIBCPP_DEBUG=0)
            try_flags("${work}" -D${macro})
        endforeach()
    endif()

    list(JOIN working " and " working)
    list(JOIN lacking " and " lacking)
    set(unchecked "")
    if(NOT WILDS_SANITIZE)
        set(unchecked "The sanitizers are off, so faults in memory go unseen.")
    elseif(lacking)
        set(unchecked "Some faults in memory go unseen, since these sanitizers do not run here: ${lacking}.")
    endif()
    file(WRITE "${work}/unchecked" "${unchecked}")
    if(working)
        message(NOTICE "These sanitizers are in use: ${working}.")
    endif()
    if(unchecked)
        message(NOTICE "${unchecked}")
    endif()

    if(dialect STREQUAL "gnu")
        # A missing return then does much what it did on the student's machine.
        foreach(flag -fno-strict-return -fno-unreachable-traps)
            try_flags("${work}" ${flag})
        endforeach()
    endif()
    set(checking "${checking}" PARENT_SCOPE)
    if(dialect STREQUAL "gnu")
        set(checking "")
        try_flags("${work}" -ftrivial-auto-var-init=zero)
        set(fills "${checking}" PARENT_SCOPE)
    endif()
endfunction()

# Leaves the tools in `work`, and what was learned of the compiler in its tools.cmake.
function(prepare_tools work compiler)
    set(dialect gnu)
    cmake_path(GET compiler STEM name)
    if(name MATCHES "^(cl|CL|clang-cl)$")
        set(dialect msvc)
    endif()
    set(ENV{ASAN_OPTIONS} detect_leaks=0)
    choose_flags("${work}")

    set(clerk clerk/text clerk/lexer clerk/syntax clerk/Archive clerk/Outline clerk/sites clerk/roster
              clerk/gather clerk/choose
              clerk/stage clerk/Place clerk/cushions clerk/inspect clerk/memory clerk/errors clerk/marks clerk/report
              clerk/table clerk/main)
    set(trial trial/trial trial/streams trial/expect)
    set(valley valley/Picture valley/rules valley/lifetimes valley/screens valley/games)
    # The surveys run in this order.
    set(forest forest/Facts forest/Style forest/starting forest/Forest forest/walks forest/surveys forest/habits
               forest/dog forest/dealing forest/printing forest/moving)
    standard_arguments(standard 17)
    set(commands "")
    foreach(tool clerk trial valley forest)
        # Each tool's files are compiled as one, which is much the quickest.
        list(TRANSFORM ${tool} REPLACE "(.+)" "#include \"\\1.cpp\"\n" OUTPUT_VARIABLE lines)
        file(WRITE "${work}/${tool}.cpp" ${lines})
        if(tool STREQUAL "clerk")
            output_arguments(output program clerk.exe)
        else()
            output_arguments(output object ${tool}.o)
        endif()
        list(APPEND commands COMMAND "${compiler}" ${standard} "-I${grader}" ${tool}.cpp ${output})
    endforeach()
    # The commands of one call run at the same time.
    execute_process(${commands} WORKING_DIRECTORY "${work}" RESULTS_VARIABLE statuses OUTPUT_QUIET ERROR_VARIABLE log)
    if(NOT statuses STREQUAL "0;0;0;0")
        message(FATAL_ERROR "The grader needs a C++17 compiler, and ${compiler} cannot build it:\n${log}")
    endif()
    file(WRITE "${work}/tools.cmake"
         "set(compiler [==[${compiler}]==])\nset(dialect ${dialect})\nset(checking ${checking})\nset(fills ${fills})\n")
endfunction()
