# The valley's rules, on our own classes or on the file that WILDS_SOLUTION names.
add_executable(valley-rules rules.cpp)
target_include_directories(valley-rules PRIVATE ..)

if(WILDS_SOLUTION)
    if(NOT EXISTS "${WILDS_SOLUTION}" OR IS_DIRECTORY "${WILDS_SOLUTION}")
        message(FATAL_ERROR "WILDS_SOLUTION must name a C++ file, and this is none: ${WILDS_SOLUTION}")
    endif()
    include(../cmake/catch2.cmake)
    target_compile_definitions(valley-rules PRIVATE "WILDS_SOLUTION=\"${WILDS_SOLUTION}\"")
    # Solutions were written for standards whose library had fewer names to clash with.
    set_target_properties(valley-rules PROPERTIES CXX_STANDARD 17 CXX_EXTENSIONS ON)
    target_compile_options(valley-rules PRIVATE $<IF:$<CXX_COMPILER_ID:MSVC>,/w,-w>)
    set(seconds 10)
else()
    target_link_libraries(valley-rules PRIVATE wilds::games)
    target_compile_options(valley-rules PRIVATE ${unoptimised})
    set(seconds 300)
endif()

if(Catch2_FOUND)
    wilds_add_test_cases(valley-rules ${CMAKE_CURRENT_SOURCE_DIR}/rules.cpp
                         TIMEOUT ${seconds} ENVIRONMENT WILDS_SEED=1)
else()
    set_target_properties(valley-rules PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
