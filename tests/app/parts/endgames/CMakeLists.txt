shashki_tests(endgames QT Widgets USES endgames storage tables)
