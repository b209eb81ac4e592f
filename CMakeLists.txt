cmake_minimum_required(VERSION 3.21)
project(wilds VERSION 1.5.0 LANGUAGES CXX
        DESCRIPTION "Two terminal games: a dinosaur valley and a dog forest")

option(WILDS_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(WILDS_UNITY "Compile each folder's files as one, with precompiled headers" ON)
option(WILDS_STRICT "Turn on strict warnings, as errors" OFF)
set(WILDS_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF) # there are none, and a scanned file joins no unity build

# These hold for this folder only, so a project that includes ours does not get them.
if(MSVC)
    add_compile_options(/utf-8 /bigobj) # a folder's files make one large object
elseif(MINGW)
    add_link_options(-static) # so that no program needs a DLL beside it
endif()
if(WILDS_STRICT)
    add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow
                        -Wold-style-cast -Wnon-virtual-dtor -Woverloaded-virtual -Werror)
    # GCC 12 reports an overlap that is not there for "text" + std::string (its bug 105329).
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
    # Catch2's macros use __COUNTER__, which Clang 22 calls an extension.
    if(CMAKE_CXX_COMPILER_ID STREQUAL Clang AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 22)
        add_compile_options(-Wno-c2y-extensions)
    endif()
endif()
if(WILDS_SANITIZE)
    add_compile_options(-fsanitize=${WILDS_SANITIZE} -fno-sanitize-recover=all
                        -D_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${WILDS_SANITIZE})
endif()

include(src/cmake/folders.cmake)
add_subdirectory(src)

if(WILDS_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
