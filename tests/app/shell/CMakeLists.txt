shashki_tests(shell QT Widgets USES shell)
