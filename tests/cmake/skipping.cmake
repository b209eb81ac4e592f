# A cross build has all the tests of a native one, but cannot run them all. One of these goes before a
# test's command. It is empty where the test can run, and elsewhere it prints the command instead.
set(if_native "")
set(if_runnable "")
if(CMAKE_CROSSCOMPILING)
    set(if_native ${CMAKE_COMMAND} -E echo "Skipped here: a cross build cannot start other programs for")
    if(NOT CMAKE_CROSSCOMPILING_EMULATOR)
        set(if_runnable ${CMAKE_COMMAND} -E echo "Skipped here: there is no emulator for")
    endif()
endif()

# The property that makes ctest report those words as a skip.
set(skippable SKIP_REGULAR_EXPRESSION "Skipped here: ")
