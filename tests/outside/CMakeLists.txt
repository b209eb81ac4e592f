cmake_minimum_required(VERSION 3.21)
project(coursework CXX)

add_subdirectory(${ROOT} wilds)
if(TARGET wilds-tests)
    message(FATAL_ERROR "Wilds forced its tests on us")
endif()

add_executable(coursework main.cpp)
target_link_libraries(coursework PRIVATE wilds::games)
