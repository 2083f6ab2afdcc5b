shashki_tests(book USES book rules storage)
string(LENGTH "${SHASHKI_SANITIZE}" is_sanitized)
target_compile_definitions(test_book PRIVATE SHASHKI_IS_SANITIZED=$<BOOL:${is_sanitized}>
                                             SHASHKI_BOOKS="${PROJECT_SOURCE_DIR}/books")
