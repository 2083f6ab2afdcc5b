shashki_tests(shell QT Widgets USES
    analysis library lines migration pdn place platform play printed rules share shell state storage widgets
    wording)
target_compile_definitions(test_shell PRIVATE SHASHKI_SOURCES="${PROJECT_SOURCE_DIR}")
