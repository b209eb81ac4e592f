# How the program links the C++ library. It is the ordinary way, except where we have run another.

if(MINGW)
    target_link_options(wilds PRIVATE -static) # so that it needs no DLL beside it
elseif(CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT CMAKE_CROSSCOMPILING AND NOT WILDS_SANITIZE)
    # Loading that library is a third of start-up. It is linked in if a probe that throws in a
    # thread links and runs that way, with the user's own flags. The C library stays shared, which
    # valgrind needs to see allocations.
    set(static_runtime -static-libstdc++ -static-libgcc -Wl,--gc-sections)
    string(TOUPPER "${CMAKE_BUILD_TYPE}" type)
    set(user_flags ${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_${type}} ${CMAKE_EXE_LINKER_FLAGS}
                   ${CMAKE_EXE_LINKER_FLAGS_${type}})
    string(MD5 probed "${user_flags}") # new flags get a new probe
    if(NOT probed STREQUAL WILDS_PROBED_FLAGS)
        set(WILDS_PROBED_FLAGS ${probed} CACHE INTERNAL "")
        unset(WILDS_STATIC_RUNTIME CACHE)
    endif()

    include(CheckSourceRuns)
    set(CMAKE_TRY_COMPILE_CONFIGURATION ${CMAKE_BUILD_TYPE})
    separate_arguments(linker_flags NATIVE_COMMAND "${CMAKE_EXE_LINKER_FLAGS_${type}}")
    set(CMAKE_REQUIRED_LINK_OPTIONS ${static_runtime} ${linker_flags})
    set(CMAKE_REQUIRED_LIBRARIES Threads::Threads)
    check_source_runs(CXX "
        #include <thread>
        int main() {
            int status = 1;
            std::thread([&] { try { throw 0; } catch (int zero) { status = zero; } }).join();
            return status;
        }" WILDS_STATIC_RUNTIME)
    if(WILDS_STATIC_RUNTIME)
        target_link_options(wilds PRIVATE ${static_runtime})
    endif()
endif()
