shashki_tests(cli USES pdn)
add_dependencies(test_cli shashki-cli)
target_compile_definitions(test_cli PRIVATE SHASHKI_CLI="$<TARGET_FILE:shashki-cli>")
target_compile_definitions(test_cli PRIVATE SHASHKI_BOOKS="${PROJECT_SOURCE_DIR}/books")
