# One libFuzzer program for each parser.
add_library(fuzz_targets STATIC answers.cpp keys.cpp options.cpp recordings.cpp settings.cpp tries.cpp)
set_target_properties(fuzz_targets PROPERTIES UNITY_BUILD ${WILDS_UNITY})
target_include_directories(fuzz_targets PUBLIC ..)
target_link_libraries(fuzz_targets PUBLIC wilds_launcher)

add_custom_target(fuzzers)
foreach(parser Answers Keys Options Recordings Settings Tries)
    string(TOLOWER fuzz-${parser} name)
    add_executable(${name} main.cpp)
    target_compile_definitions(${name} PRIVATE WILDS_FUZZ=fuzz${parser})
    target_link_libraries(${name} PRIVATE fuzz_targets -fsanitize=fuzzer)
    add_dependencies(fuzzers ${name})
endforeach()
