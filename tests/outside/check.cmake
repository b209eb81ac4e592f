# Builds the project in this folder, getting Wilds by the way that HOW names, and plays it.
function(run)
    execute_process(COMMAND ${ARGN} WORKING_DIRECTORY ${work} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

cmake_path(SET ROOT NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../..)
set(work ${BUILD}/tests/outside/${HOW})
file(REMOVE_RECURSE ${work})
file(MAKE_DIRECTORY ${work})
set(from ${ROOT})
if(HOW STREQUAL find_package)
    set(from "${work}/[CS31] prefix")
    run(${CMAKE_COMMAND} --install ${BUILD} --prefix ${from} --config=${CONFIG})
elseif(HOW STREQUAL FetchContent)
    # A repository of its own, since ROOT may have uncommitted changes or no history at all.
    set(from ${work}/repository)
    file(COPY ${ROOT}/CMakeLists.txt ${ROOT}/include ${ROOT}/src DESTINATION ${from})
    set(git git -C ${from} -c user.name=test -c user.email= -c commit.gpgsign=false)
    run(${git} init -q -b main)
    run(${git} add .)
    run(${git} commit -q -m Wilds)
endif()

# An installed library links only to a program of its own toolchain and configuration.
if(HOW STREQUAL find_package)
    set(like_ours -G ${GENERATOR} -DCMAKE_MAKE_PROGRAM=${MAKE} -DCMAKE_BUILD_TYPE=${CONFIG}
                  -DCMAKE_GENERATOR_PLATFORM=${PLATFORM} -DCMAKE_GENERATOR_TOOLSET=${TOOLSET})
    set(in_our_configuration --config ${CONFIG})
endif()
run(${CMAKE_COMMAND} -S ${CMAKE_CURRENT_LIST_DIR} -B build -DHOW=${HOW} -DFROM=${from} ${like_ours}
    -DCMAKE_CXX_COMPILER=${COMPILER} "-DCMAKE_CXX_FLAGS=${FLAGS}")
run(${CMAKE_COMMAND} --build build -j 2 ${in_our_configuration})

# The program is in the folder of its configuration, so one of another is not found.
file(WRITE ${work}/input "\nl q\n")
execute_process(COMMAND_ERROR_IS_FATAL ANY
    COMMAND ${work}/build/${CONFIG}/coursework INPUT_FILE ${work}/input OUTPUT_VARIABLE output)
if(NOT output MATCHES "You win.*fido has strength 50.*Thanks for playing!\n$")
    message(FATAL_ERROR "The outside program printed:\n${output}")
endif()
