shashki_tests(endgames QT Widgets USES endgames platform storage tables)
