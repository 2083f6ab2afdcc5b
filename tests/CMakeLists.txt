# The programs of one run of CTest share their endgame tables. See support/built_tables.h.
set(SHASHKI_TEST_TABLES ${PROJECT_BINARY_DIR}/test-tables)
add_test(NAME fresh_tables COMMAND ${CMAKE_COMMAND} -E rm -rf ${SHASHKI_TEST_TABLES})
set_tests_properties(fresh_tables PROPERTIES FIXTURES_SETUP fresh_tables)

shashki_add_folders()
