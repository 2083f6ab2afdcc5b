shashki_tests(endgames QT Widgets USES endgames tables widgets)
