# Sets `result` to a glob that matches only that path, even if it has a name such as "[CS31] wilds".
function(wilds_literal_glob result path)
    string(REGEX REPLACE "[[*?]" "[\\0]" literal "${path}")
    set(${result} "${literal}" PARENT_SCOPE)
endfunction()

# Sets `result` to the files that match patterns such as ../docs/*.md, whose names begin with *. It
# leaves out hidden files, such as the ._Game.cpp that a Mac puts beside Game.cpp on a memory stick.
function(wilds_glob result)
    set(files "")
    foreach(pattern IN LISTS ARGN)
        cmake_path(ABSOLUTE_PATH pattern NORMALIZE)
        cmake_path(GET pattern PARENT_PATH folder)
        cmake_path(GET pattern FILENAME name)
        wilds_literal_glob(folder "${folder}")
        file(GLOB found CONFIGURE_DEPENDS "${folder}/[!.]${name}")
        list(APPEND files ${found})
    endforeach()
    set(${result} ${files} PARENT_SCOPE)
endfunction()

# Most of a build is parsing the same standard headers again. So with WILDS_UNITY these are
# precompiled, and the files of a folder are compiled as one.

# Each target makes its own, since a compiler refuses one that was made with other flags.
function(wilds_precompile target)
    if(WILDS_UNITY)
        target_precompile_headers(${target} PRIVATE <algorithm> <array> <chrono> <cmath>
            <filesystem> <functional> <iostream> <map> <memory> <optional> <span> <sstream>
            <string> <vector> ${ARGN})
    endif()
endfunction()

# Adds the sources in each folder to the target, apart from any main.cpp. A name in an anonymous
# namespace must be unique in its folder.
function(wilds_add_folders target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${WILDS_UNITY} UNITY_BUILD_MODE GROUP)
    foreach(folder IN LISTS ARGN)
        wilds_glob(files ${folder}/*.cpp)
        list(FILTER files EXCLUDE REGEX "/main\\.cpp$")
        string(MAKE_C_IDENTIFIER ${folder} group)
        set_source_files_properties(${files} PROPERTIES UNITY_GROUP ${group})
        target_sources(${target} PRIVATE ${files})
    endforeach()
endfunction()
