set(games dinos dogforest)

# The library that outside programs link. A game's own files stay apart, so that a student who
# edits one class, or replaces it, deals with that file alone.
add_library(wilds_games STATIC)
wilds_add_folders(wilds_games platform core catalog recording)
foreach(game IN LISTS games)
    wilds_glob(classes ${game}/*.cpp)
    target_sources(wilds_games PRIVATE ${classes})
    wilds_add_folders(wilds_games ${game}/advisor ${game}/learned)
endforeach()
wilds_precompile(wilds_games)
add_library(wilds::games ALIAS wilds_games)
target_compile_features(wilds_games PUBLIC cxx_std_20)
find_package(Threads REQUIRED)
target_link_libraries(wilds_games PUBLIC Threads::Threads)
# The second folder serves the assignment's own `#include "Board.hpp"`.
target_include_directories(wilds_games PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include/dogforest>)

# The rest of the program, apart from main so that the tests can link it.
add_library(wilds_launcher STATIC)
list(TRANSFORM games APPEND /entry OUTPUT_VARIABLE entries)
list(TRANSFORM games APPEND /puzzles OUTPUT_VARIABLE puzzles)
wilds_add_folders(wilds_launcher terminal cli play commands ${entries} ${puzzles} launcher)
wilds_precompile(wilds_launcher)
target_link_libraries(wilds_launcher PUBLIC wilds::games)
target_compile_definitions(wilds_launcher PUBLIC WILDS_VERSION="${PROJECT_VERSION}")

add_executable(wilds launcher/main.cpp)
target_link_libraries(wilds PRIVATE wilds_launcher)
# The empty generator expression stops multi-configuration generators from adding a folder.
set_target_properties(wilds PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}$<0:>)
add_custom_command(TARGET wilds POST_BUILD VERBATIM
    COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:wilds> "-DGAMES=${games}"
            -P ${CMAKE_CURRENT_SOURCE_DIR}/cmake/links.cmake)

add_executable(wilds-train EXCLUDE_FROM_ALL trainer/main.cpp)
target_link_libraries(wilds-train PRIVATE wilds::games)
add_executable(wilds-calibrate EXCLUDE_FROM_ALL trainer/calibration.cpp)
target_link_libraries(wilds-calibrate PRIVATE wilds::games)

if(PROJECT_IS_TOP_LEVEL)
    include(cmake/install.cmake)
else()
    set_target_properties(wilds wilds_launcher PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
