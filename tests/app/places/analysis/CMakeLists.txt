shashki_tests(analysis QT Widgets USES shell)
