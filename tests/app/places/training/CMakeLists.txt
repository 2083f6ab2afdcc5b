shashki_tests(training QT Widgets USES shell)
