# Sets POINTS to the whole path of the teacher's table, or else of ours.

if(NOT DEFINED POINTS)
    set(POINTS "${CMAKE_CURRENT_LIST_DIR}/points.txt")
endif()
cmake_path(ABSOLUTE_PATH POINTS)
if(NOT EXISTS "${POINTS}")
    message(FATAL_ERROR "There is no table of points at ${POINTS}")
endif()
