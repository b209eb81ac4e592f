# With WILDS_SANITIZE=fuzzer-no-link,... these are libFuzzer programs. Otherwise they are tests that
# try each input of the corpus, where any input that ever broke something belongs.
add_library(fuzz_entry OBJECT entry.cpp)
target_include_directories(fuzz_entry PUBLIC ..)
target_link_libraries(fuzz_entry PUBLIC wilds_launcher)
if(WILDS_SANITIZE MATCHES fuzzer)
    target_compile_definitions(fuzz_entry PRIVATE WILDS_LIBFUZZER)
    target_link_options(fuzz_entry PUBLIC -fsanitize=fuzzer)
endif()

add_custom_target(fuzzers)
foreach(name answers keys options recordings)
    add_executable(fuzz-${name} ${name}.cpp)
    target_link_libraries(fuzz-${name} PRIVATE fuzz_entry)
    add_dependencies(fuzzers fuzz-${name})
    if(NOT WILDS_SANITIZE MATCHES fuzzer)
        add_test(NAME "The fuzz corpus of ${name} breaks nothing"
                 COMMAND fuzz-${name} ${CMAKE_CURRENT_SOURCE_DIR}/corpus/${name})
    endif()
endforeach()
