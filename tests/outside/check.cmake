# Builds the project in this folder against ROOT, and plays it.
set(build ${WORK}/${HOW})
execute_process(COMMAND_ERROR_IS_FATAL ANY
    COMMAND ${CMAKE_COMMAND} -S ${CMAKE_CURRENT_LIST_DIR} -B ${build} -DROOT=${ROOT} -DHOW=${HOW}
            -DCMAKE_CXX_COMPILER=${COMPILER} "-DCMAKE_CXX_FLAGS=${FLAGS}")
execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND ${CMAKE_COMMAND} --build ${build} -j 2)

file(WRITE ${build}/input "\nl q\n")
execute_process(COMMAND_ERROR_IS_FATAL ANY
    COMMAND ${build}/coursework INPUT_FILE ${build}/input OUTPUT_VARIABLE output)
if(NOT output MATCHES "You win.*fido has strength 50.*Thanks for playing!\n$")
    message(FATAL_ERROR "The outside program printed:\n${output}")
endif()
