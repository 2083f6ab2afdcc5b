# Needs no Qt, so that `.ci/run arm` can build it for another processor.
add_executable(test_kernels kernel_check.cpp)
target_link_libraries(test_kernels PRIVATE shashki_eval)
target_compile_options(test_kernels PRIVATE -O1)
set_target_properties(test_kernels PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
add_test(NAME kernels COMMAND test_kernels)
