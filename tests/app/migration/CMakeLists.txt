shashki_tests(migration QT Widgets USES analysis collection migration play progress shell storage)
target_compile_definitions(test_migration PRIVATE SHASHKI_TESTS="${PROJECT_SOURCE_DIR}/tests")
