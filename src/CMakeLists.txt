set(games dinos dogforest)

function(wilds_sources result)
    list(TRANSFORM ARGN APPEND /*.cpp)
    file(GLOB files CONFIGURE_DEPENDS ${ARGN})
    set(${result} ${files} PARENT_SCOPE)
endfunction()

# The library that outside programs link.
wilds_sources(sources platform core dinos dinos/advisor dinos/learned dogforest dogforest/advisor)
add_library(wilds_games STATIC ${sources})
add_library(wilds::games ALIAS wilds_games)
target_compile_features(wilds_games PUBLIC cxx_std_20)
find_package(Threads REQUIRED)
target_link_libraries(wilds_games PUBLIC Threads::Threads)
# The second folder serves the assignment's own `#include "Board.hpp"`.
target_include_directories(wilds_games PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include/dogforest>)

# The rest of the program, apart from main so that the tests can link it.
wilds_sources(sources recording terminal launcher)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(wilds_launcher STATIC ${sources})
target_link_libraries(wilds_launcher PUBLIC wilds::games)
target_compile_definitions(wilds_launcher PUBLIC WILDS_VERSION="${PROJECT_VERSION}")

add_executable(wilds launcher/main.cpp)
target_link_libraries(wilds PRIVATE wilds_launcher)
# The empty generator expression stops multi-configuration generators from adding a folder.
set_target_properties(wilds PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}$<0:>)
add_custom_command(TARGET wilds POST_BUILD VERBATIM
    COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:wilds> "-DGAMES=${games}"
            -P ${CMAKE_CURRENT_SOURCE_DIR}/cmake/links.cmake)

# Loading the C++ library is most of start-up, so link it in where the toolchain can.
include(CheckLinkerFlag)
set(static_runtime -static-libstdc++ -static-libgcc -Wl,--gc-sections)
check_linker_flag(CXX "${static_runtime}" WILDS_STATIC_RUNTIME)
# So is loading the C library, but static threads are sound only where they are part of it.
if(CMAKE_HAVE_LIBC_PTHREAD AND NOT CMAKE_CROSSCOMPILING)
    check_linker_flag(CXX -static-pie WILDS_STATIC_PROGRAM)
endif()
if(MINGW)
    target_link_options(wilds PRIVATE -static) # so that it needs no DLL beside it
elseif(WILDS_STATIC_PROGRAM AND NOT WILDS_SANITIZE)
    target_link_options(wilds PRIVATE -static-pie -Wl,--gc-sections)
elseif(WILDS_STATIC_RUNTIME AND NOT WILDS_SANITIZE)
    target_link_options(wilds PRIVATE ${static_runtime})
endif()

add_executable(wilds-train EXCLUDE_FROM_ALL dinos/learned/trainer/train.cpp)
target_link_libraries(wilds-train PRIVATE wilds::games)

if(PROJECT_IS_TOP_LEVEL)
    include(cmake/install.cmake)
else()
    set_target_properties(wilds wilds_launcher PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
