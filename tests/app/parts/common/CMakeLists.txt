shashki_tests(common QT Widgets USES common)
