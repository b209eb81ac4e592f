# Defines wilds_add_test_cases, and sets Catch2_FOUND if Catch2 can be had. Whatever is fetched stays
# in the build folder.

set(catch_home "${PROJECT_BINARY_DIR}/catch2")

macro(look_for_catch2)
    find_package(Catch2 QUIET CONFIG ${ARGN})
    if(Catch2_FOUND AND Catch2_VERSION VERSION_LESS 2.13)
        message(STATUS "Catch2 ${Catch2_VERSION} is too old")
        set(Catch2_FOUND FALSE)
    endif()
endmacro()

# apt gets its own lists and cache, and none of the system's hooks, so it needs no root.
function(unpack_distribution_package)
    find_program(APT_GET apt-get)
    find_program(DPKG_DEB dpkg-deb)
    if(NOT APT_GET OR NOT DPKG_DEB)
        return()
    endif()
    message(STATUS "Catch2: fetching the distribution's package into ${catch_home}")
    set(work "${catch_home}/apt")
    file(MAKE_DIRECTORY "${work}/lists/partial" "${work}/cache/archives/partial")
    file(WRITE "${work}/apt.conf" "
        Dir::State::Lists \"${work}/lists\"; Dir::Cache \"${work}/cache\";
        Debug::NoLocking \"true\"; Acquire::Languages \"none\"; Acquire::Retries \"0\";
        Acquire::http::Timeout \"10\"; Acquire::https::Timeout \"10\";
#clear APT::Update::Pre-Invoke;
#clear APT::Update::Post-Invoke;
#clear APT::Update::Post-Invoke-Success;
")
    set(quietly WORKING_DIRECTORY "${work}" OUTPUT_QUIET ERROR_QUIET TIMEOUT 60)
    execute_process(COMMAND ${APT_GET} -c apt.conf update ${quietly})
    foreach(package libcatch2-dev catch2)
        execute_process(COMMAND ${APT_GET} -c apt.conf download ${package} ${quietly})
    endforeach()
    wilds_literal_glob(folder "${work}")
    file(GLOB archives "${folder}/*.deb")
    foreach(archive IN LISTS archives)
        execute_process(COMMAND ${DPKG_DEB} -x "${archive}" "${catch_home}" ${quietly})
    endforeach()
    file(REMOVE_RECURSE "${work}")
endfunction()

function(download_single_header header)
    message(STATUS "Catch2: downloading 2.13.10 into ${catch_home}")
    file(DOWNLOAD https://github.com/catchorg/Catch2/releases/download/v2.13.10/catch.hpp
         "${header}.part" TIMEOUT 30 INACTIVITY_TIMEOUT 10 STATUS ignored)
    if(EXISTS "${header}.part")
        file(SHA256 "${header}.part" digest)
        if(digest STREQUAL 3725c0f0a75f376a5005dde31ead0feb8f7da7507644c201b814443de8355170)
            file(RENAME "${header}.part" "${header}")
        endif()
    endif()
endfunction()

set(catch_header "${catch_home}/include/catch2/catch.hpp")
look_for_catch2(PATHS "${catch_home}/usr")
if(NOT Catch2_FOUND AND NOT EXISTS "${catch_header}" AND NOT TARGET Catch2::Catch2
   AND NOT FETCHCONTENT_FULLY_DISCONNECTED)
    unpack_distribution_package()
    look_for_catch2(PATHS "${catch_home}/usr")
    if(NOT Catch2_FOUND AND NOT TARGET Catch2::Catch2)
        download_single_header("${catch_header}")
    endif()
endif()

# A package finds its libraries by a glob of its own, which fails in a folder such as "[CS31] wilds".
function(locate_unpacked_libraries)
    set(_IMPORT_PREFIX "${catch_home}/usr")
    wilds_literal_glob(folder "${Catch2_DIR}")
    file(GLOB locations "${folder}/Catch2Targets-*.cmake")
    foreach(file IN LISTS locations)
        include("${file}")
    endforeach()
endfunction()

if(Catch2_FOUND)
    message(STATUS "Catch2: using ${Catch2_VERSION} from ${Catch2_DIR}")
    cmake_path(IS_PREFIX catch_home "${Catch2_DIR}" unpacked)
    if(unpacked)
        locate_unpacked_libraries()
    endif()
elseif(EXISTS "${catch_header}" AND NOT TARGET Catch2::Catch2)
    message(STATUS "Catch2: using ${catch_header}")
    add_library(Catch2::Catch2 INTERFACE IMPORTED)
    target_include_directories(Catch2::Catch2 INTERFACE "${catch_home}/include")
    set(Catch2_FOUND TRUE)
    set(Catch2_VERSION 2.13.10)
endif()

if(NOT Catch2_FOUND)
    set(advice "Catch2 is missing: install your system's catch2 package (2.13 or 3.x), then run cmake again")
    message(WARNING "${advice}")
    add_test(NAME "${advice}" COMMAND ${CMAKE_COMMAND} -E false)
elseif(Catch2_VERSION VERSION_LESS 3)
    add_library(wilds_catch STATIC ${PROJECT_SOURCE_DIR}/tests/support/main.cpp)
    target_link_libraries(wilds_catch PUBLIC Catch2::Catch2)
    target_compile_features(wilds_catch PUBLIC cxx_std_17)
    target_compile_options(wilds_catch PRIVATE ${unoptimised})
    if(WILDS_SANITIZE)
        target_compile_options(wilds_catch PRIVATE -fno-sanitize=all) # slow to build, and not ours
    endif()
else()
    add_library(wilds_catch INTERFACE)
    target_compile_definitions(wilds_catch INTERFACE WILDS_CATCH3)
    target_link_libraries(wilds_catch INTERFACE Catch2::Catch2WithMain)
endif()

# Links Catch2, and makes each test case in the files a ctest entry, with a process of its own and
# that environment. The single header comes without Catch2's own discovery.
function(wilds_add_test_cases target files environment)
    target_link_libraries(${target} PRIVATE wilds_catch)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
    foreach(file IN LISTS files)
        set(condition ${if_runnable})
        if(file MATCHES "/program/[^/]*$|/processes\\.cpp$") # these start programs, or CMake
            set(condition ${if_native})
        endif()
        file(STRINGS "${file}" cases REGEX "^TEST_CASE")
        foreach(case IN LISTS cases)
            if(NOT case MATCHES "^TEST_CASE\\(\"(.+)\"\\) {$")
                message(FATAL_ERROR "${file}: keep a TEST_CASE and its name on one line: ${case}")
            endif()
            set(name "${CMAKE_MATCH_1}")
            string(REPLACE "," "\\," filter "${name}")
            add_test(NAME "${name}" COMMAND ${condition} ${target} "${filter}")
            set_tests_properties("${name}" PROPERTIES PASS_REGULAR_EXPRESSION "All tests passed"
                FAIL_REGULAR_EXPRESSION "Sanitizer" ${skippable} TIMEOUT 300 ENVIRONMENT "${environment}")
        endforeach()
    endforeach()
endfunction()
