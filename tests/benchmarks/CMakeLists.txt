# These measure, so CTest does not run them. The first two are for scripts/base_speed.py.
add_executable(make_base make_base.cpp)
target_link_libraries(make_base PRIVATE shashki_bases)

add_executable(time_base time_base.cpp)
target_link_libraries(time_base PRIVATE shashki_shell)

add_executable(time_analysis time_analysis.cpp)
target_link_libraries(time_analysis PRIVATE shashki_kept)

set_target_properties(make_base time_base time_analysis
    PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)

# Writes books/strategy.json.
add_executable(mine_strategy mine_strategy.cpp)
target_link_libraries(mine_strategy PRIVATE shashki_coach)
set_target_properties(mine_strategy PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
