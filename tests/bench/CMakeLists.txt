add_executable(wilds-bench EXCLUDE_FROM_ALL main.cpp)
wilds_add_folders(wilds-bench ../bench)
target_link_libraries(wilds-bench PRIVATE wilds_launcher wilds_test_platform)
add_custom_target(bench COMMAND wilds-bench USES_TERMINAL)
