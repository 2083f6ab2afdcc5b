shashki_tests(shell QT Widgets USES
    analysis collection library lines pdn place platform play printed rules share shell storage widgets
    wording)
target_compile_definitions(test_shell PRIVATE SHASHKI_RELEASE1="${PROJECT_SOURCE_DIR}/tests/release1")
target_compile_definitions(test_shell PRIVATE SHASHKI_ICONS="${PROJECT_SOURCE_DIR}/resources/icons")
