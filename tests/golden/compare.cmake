# Plays the golden game NAME through PROGRAM, and compares the output byte for byte. A difference
# means that a seed no longer deals the same game, or that piped output changed: fix the program.
set(game ${CMAKE_CURRENT_LIST_DIR}/${NAME})
file(READ ${game}.args arguments)
separate_arguments(arguments UNIX_COMMAND "${arguments}")
set(ENV{TERM} dumb)
unset(ENV{WILDS_OPTIONS})
execute_process(COMMAND_ERROR_IS_FATAL ANY WORKING_DIRECTORY ${CMAKE_CURRENT_LIST_DIR}
    COMMAND ${EMULATOR} ${PROGRAM} ${arguments}
    INPUT_FILE ${game}.in OUTPUT_FILE ${WORK}/${NAME}.out)
file(SHA256 ${game}.out expected)
file(SHA256 ${WORK}/${NAME}.out actual)
if(NOT actual STREQUAL expected)
    message(FATAL_ERROR "${WORK}/${NAME}.out differs from ${game}.out")
endif()
