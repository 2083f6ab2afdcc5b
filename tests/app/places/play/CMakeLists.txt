shashki_tests(play QT Widgets USES play)
