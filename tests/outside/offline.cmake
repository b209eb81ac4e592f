# Configures a copy of the project with no network, in a folder whose name looks like a glob and
# with the hidden files that a Mac leaves. It must fetch nothing, and find the same files as any copy.

cmake_path(SET ROOT NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../..)
set(work ${CMAKE_CURRENT_BINARY_DIR}/outside/offline)
file(REMOVE_RECURSE ${work})
foreach(name plain "[CS31] wilds")
    set(copy "${work}/${name}")
    foreach(part CMakeLists.txt README.md docs include src tests)
        file(COPY ${ROOT}/${part} DESTINATION "${copy}")
    endforeach()
    if(NOT name STREQUAL plain)
        foreach(file src/dinos/._Game.cpp tests/core/._dice.cpp tests/golden/._a.args docs/._bots.md)
            file(WRITE "${copy}/${file}" "Mac OS X")
        endforeach()
    endif()
    execute_process(COMMAND_ERROR_IS_FATAL ANY OUTPUT_VARIABLE said ERROR_QUIET WORKING_DIRECTORY "${copy}"
        COMMAND ${CMAKE_COMMAND} -B build -G ${GENERATOR} -DCMAKE_MAKE_PROGRAM=${MAKE}
                -DCMAKE_CXX_COMPILER=${COMPILER} -DFETCHCONTENT_FULLY_DISCONNECTED=ON)
    if(EXISTS "${copy}/build/catch2")
        message(FATAL_ERROR "Something was fetched:\n${said}")
    endif()
    # CMake lists here what each glob has found.
    file(STRINGS "${copy}/build/CMakeFiles/VerifyGlobs.cmake" found REGEX "^  \".*\"$")
    list(LENGTH found count)
    list(APPEND counts ${count})
endforeach()
list(REMOVE_DUPLICATES counts)
if(NOT counts MATCHES "^[1-9][0-9]*$")
    message(FATAL_ERROR "The globs found these numbers of files: ${counts}")
endif()

# Every way to get Catch2 fails here, and none reaches a network: CMake stands in for apt-get, and the
# proxy is of no known kind.
set(ENV{https_proxy} none://proxy)
unset(ENV{no_proxy})
unset(ENV{NO_PROXY})
execute_process(COMMAND_ERROR_IS_FATAL ANY OUTPUT_QUIET ERROR_VARIABLE said WORKING_DIRECTORY ${work}/plain
    COMMAND ${CMAKE_COMMAND} -B build -DFETCHCONTENT_FULLY_DISCONNECTED=OFF
            -DCMAKE_DISABLE_FIND_PACKAGE_Catch2=ON -DAPT_GET=${CMAKE_COMMAND} -DDPKG_DEB=${CMAKE_COMMAND})
if(NOT said MATCHES "No Catch2 was found.*apt.conf update:.*Unknown argument -c.*catch.hpp:\n +\"")
    message(FATAL_ERROR "The warning does not say why Catch2 is missing:\n${said}")
endif()
