shashki_tests(board QT Widgets USES board rules)
