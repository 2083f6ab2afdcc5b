shashki_tests(book USES book rules storage)
target_compile_definitions(test_book PRIVATE SHASHKI_IS_SANITIZED=$<BOOL:${SHASHKI_SANITIZE}>)
