# Makes autograder.zip in the current folder: cmake -P gradescope.cmake. -DPOINTS=FILE may come before -P.
#
# A student's program can read whatever is uploaded, so no sample solution may be kept in this folder.

cmake_minimum_required(VERSION 3.21)
include("${CMAKE_CURRENT_LIST_DIR}/points.cmake")
set(grader "${CMAKE_CURRENT_LIST_DIR}")
set(zip "${CMAKE_CURRENT_BINARY_DIR}/autograder.zip")
set(files "${CMAKE_CURRENT_BINARY_DIR}/.autograder")

file(REMOVE_RECURSE "${files}")
file(COPY "${grader}/" DESTINATION "${files}/grade" PATTERN ".*" EXCLUDE)
file(COPY_FILE "${POINTS}" "${files}/grade/points.txt")
foreach(script setup.sh run_autograder)
    # A copy that was checked out on Windows may have its line ends.
    configure_file("${grader}/gradescope/${script}" "${files}/${script}" @ONLY NEWLINE_STYLE UNIX
                   FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE WORLD_READ WORLD_EXECUTE)
endforeach()
execute_process(COMMAND "${CMAKE_COMMAND}" -E tar cf "${zip}" --format=zip grade run_autograder setup.sh
                WORKING_DIRECTORY "${files}" COMMAND_ERROR_IS_FATAL ANY)
file(REMOVE_RECURSE "${files}")
message(NOTICE "Upload ${zip} to Gradescope.")
