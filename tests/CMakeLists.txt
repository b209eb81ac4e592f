include(cmake/skipping.cmake)

# Golden games: each NAME.args holds a command line, NAME.in its input and NAME.out its output.
wilds_glob(golden_games golden/*.args)
foreach(game IN LISTS golden_games)
    cmake_path(GET game STEM name)
    add_test(NAME "Golden game ${name}"
        COMMAND ${if_runnable} ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:wilds> -DNAME=${name}
                "-DEMULATOR=${CMAKE_CROSSCOMPILING_EMULATOR}" -DWORK=${CMAKE_CURRENT_BINARY_DIR}
                -P ${CMAKE_CURRENT_SOURCE_DIR}/golden/compare.cmake)
    set_tests_properties("Golden game ${name}" PROPERTIES ${skippable})
endforeach()

# A student's project on the installed library. .ci/packages tries the ways that build it again.
set(name "An outside project plays through find_package")
add_test(NAME ${name}
    COMMAND ${if_native} ${CMAKE_COMMAND} -DHOW=find_package -DBUILD=${PROJECT_BINARY_DIR}
            -DCONFIG=$<CONFIG> -DCOMPILER=${CMAKE_CXX_COMPILER} "-DFLAGS=${CMAKE_CXX_FLAGS}"
            "-DGENERATOR=${CMAKE_GENERATOR}" "-DPLATFORM=${CMAKE_GENERATOR_PLATFORM}"
            "-DTOOLSET=${CMAKE_GENERATOR_TOOLSET}" "-DMAKE=${CMAKE_MAKE_PROGRAM}"
            -P ${CMAKE_CURRENT_SOURCE_DIR}/outside/check.cmake)
set_tests_properties(${name} PROPERTIES LABELS outside ${skippable})

set(name "The project configures offline, whatever its folder is called")
add_test(NAME ${name}
    COMMAND ${if_native} ${CMAKE_COMMAND} -DCOMPILER=${CMAKE_CXX_COMPILER} "-DGENERATOR=${CMAKE_GENERATOR}"
            "-DMAKE=${CMAKE_MAKE_PROGRAM}" -P ${CMAKE_CURRENT_SOURCE_DIR}/outside/offline.cmake)
set_tests_properties(${name} PROPERTIES LABELS outside ${skippable})

if(WILDS_SANITIZE MATCHES fuzzer)
    add_subdirectory(fuzz)
endif()

# Optimising the tests takes longer than running them.
set(unoptimised $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)

# The tests' clock stands at noon on 25 December 2026, in UTC.
set(test_clock 1798200000)

# The tests find these programs by their paths, which must not depend on the configuration.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}$<0:>)

include(cmake/examples.cmake)

if(UNIX)
    add_library(wilds_test_platform STATIC platform/Child.cpp)
    target_include_directories(wilds_test_platform PUBLIC .)
    target_compile_features(wilds_test_platform PUBLIC cxx_std_20)
    target_compile_definitions(wilds_test_platform PUBLIC WILDS_BUILD_DIR="${PROJECT_BINARY_DIR}"
                                                          WILDS_TEST_CLOCK=${test_clock})
    target_compile_options(wilds_test_platform PRIVATE ${unoptimised})
    add_dependencies(wilds_test_platform wilds)
    foreach(name abrupt student toy)
        add_executable(${name}-program student/${name}.cpp)
        target_link_libraries(${name}-program PRIVATE wilds_launcher)
        target_compile_options(${name}-program PRIVATE ${unoptimised})
    endforeach()
    add_executable(wilds-picture EXCLUDE_FROM_ALL picture/picture.cpp)
    target_link_libraries(wilds-picture PRIVATE wilds::games wilds_test_platform)
    add_custom_target(pictures COMMAND wilds-picture WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/docs)
    add_subdirectory(bench)
endif()

include(cmake/catch2.cmake)
add_subdirectory(grading)
if(NOT Catch2_FOUND)
    return()
endif()

add_executable(wilds-tests)
wilds_add_folders(wilds-tests core dinos dogforest terminal recording launcher play fuzz)
if(UNIX)
    wilds_add_folders(wilds-tests program)
endif()
get_target_property(test_files wilds-tests SOURCES)
wilds_precompile(wilds-tests <regex> support/catch.hpp)
target_include_directories(wilds-tests PRIVATE .)
target_compile_definitions(wilds-tests PRIVATE WILDS_TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(wilds-tests PRIVATE wilds_launcher $<TARGET_NAME_IF_EXISTS:wilds_test_platform>)
target_compile_options(wilds-tests PRIVATE ${unoptimised})
# No result may depend on the date, the time zone or the developer's own saved games.
set(state ${CMAKE_CURRENT_BINARY_DIR}/state)
set(environment WILDS_CLOCK=${test_clock} TZ=UTC0 XDG_STATE_HOME=${state} LOCALAPPDATA=${state})
wilds_add_test_cases(wilds-tests "${test_files}" "${environment}")
