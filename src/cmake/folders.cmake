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
        file(GLOB files CONFIGURE_DEPENDS ${folder}/*.cpp)
        list(FILTER files EXCLUDE REGEX "/main\\.cpp$")
        string(MAKE_C_IDENTIFIER ${folder} group)
        set_source_files_properties(${files} PROPERTIES UNITY_GROUP ${group})
        target_sources(${target} PRIVATE ${files})
    endforeach()
endfunction()
