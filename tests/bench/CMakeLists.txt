file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(wilds-bench EXCLUDE_FROM_ALL ${sources})
target_link_libraries(wilds-bench PRIVATE wilds_launcher wilds_test_platform)
add_custom_target(bench COMMAND wilds-bench USES_TERMINAL)
