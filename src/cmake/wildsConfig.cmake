include(CMakeFindDependencyMacro)
find_dependency(Threads)
include(${CMAKE_CURRENT_LIST_DIR}/wildsTargets.cmake)
# That file finds the library by a glob, which fails in a folder such as "[CS31] wilds".
set_property(TARGET wilds::games PROPERTY IMPORTED_LOCATION
    ${CMAKE_CURRENT_LIST_DIR}/../../${CMAKE_STATIC_LIBRARY_PREFIX}wilds_games${CMAKE_STATIC_LIBRARY_SUFFIX})
