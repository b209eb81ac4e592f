include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

install(TARGETS wilds)
foreach(game IN LISTS games)
    install(PROGRAMS ${PROJECT_BINARY_DIR}/${game}${CMAKE_EXECUTABLE_SUFFIX} TYPE BIN)
endforeach()
install(FILES ${PROJECT_SOURCE_DIR}/README.md TYPE DOC)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs TYPE DOC PATTERN ".*" EXCLUDE)

# The grader is built where it is used, by the compiler that builds the students' work.
install(DIRECTORY ${PROJECT_SOURCE_DIR}/tests/grade DESTINATION ${CMAKE_INSTALL_DATADIR}/wilds/tests
        PATTERN ".*" EXCLUDE
        PATTERN gradescope/* PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE
                                         WORLD_READ WORLD_EXECUTE)

# The library, for find_package(wilds).
set(headers ${CMAKE_INSTALL_INCLUDEDIR}/wilds)
set(package ${CMAKE_INSTALL_LIBDIR}/cmake/wilds)
install(CODE "set(from [[${PROJECT_SOURCE_DIR}/include]])\nset(to [[${headers}]])")
install(SCRIPT ${CMAKE_CURRENT_LIST_DIR}/headers.cmake)
set_target_properties(wilds_games PROPERTIES EXPORT_NAME games)
install(TARGETS wilds_games EXPORT wilds INCLUDES DESTINATION ${headers} ${headers}/dogforest)
install(EXPORT wilds NAMESPACE wilds:: FILE wildsTargets.cmake DESTINATION ${package})
write_basic_package_version_file(wildsConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/wildsConfig.cmake
              ${CMAKE_CURRENT_BINARY_DIR}/wildsConfigVersion.cmake DESTINATION ${package})

# The program writes its own manual pages and completions, so a cross-build has none.
function(install_output file destination)
    set(path ${CMAKE_CURRENT_BINARY_DIR}/generated/${file})
    add_custom_command(TARGET wilds POST_BUILD VERBATIM
        COMMAND ${CMAKE_COMMAND} -E env --unset=WILDS_OPTIONS $<TARGET_FILE:wilds> ${ARGN} > ${path})
    install(FILES ${path} DESTINATION ${destination})
endfunction()

if(UNIX AND NOT CMAKE_CROSSCOMPILING)
    file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/generated)
    set(data ${CMAKE_INSTALL_DATADIR})
    install_output(_wilds ${data}/zsh/site-functions completions zsh)
    foreach(name wilds ${games})
        install_output(${name}.6 ${CMAKE_INSTALL_MANDIR}/man6 manual ${name})
        install_output(${name} ${data}/bash-completion/completions completions bash)
        install_output(${name}.fish ${data}/fish/vendor_completions.d completions fish)
    endforeach()
endif()

set(CPACK_GENERATOR TGZ)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Wilds project")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_PACKAGE_DESCRIPTION "\
In dinos you survive a valley of near-blind dinosaurs with a tranquilizer gun.
In dogforest you get a puppy across a forest of walls, food and hidden traps.
Both began as C++ course assignments, and their classes come as a library.")
# The section for games would move the programs to /usr/games, which not every PATH has.
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/debian.cmake)
find_program(DPKG_SHLIBDEPS dpkg-shlibdeps)
find_program(FILE_UTILITY file)
if(DPKG_SHLIBDEPS AND FILE_UTILITY)
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
else()
    set(CPACK_DEBIAN_PACKAGE_DEPENDS "libc6, libstdc++6")
endif()
include(CPack)
