# For scripts/base_speed.py. They measure, so CTest does not run them.
add_executable(make_base make_base.cpp)
target_link_libraries(make_base PRIVATE shashki_bases)

add_executable(time_base time_base.cpp)
target_link_libraries(time_base PRIVATE shashki_shell)

set_target_properties(make_base time_base PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
