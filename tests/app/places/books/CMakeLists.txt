shashki_tests(books QT Widgets USES shell)
