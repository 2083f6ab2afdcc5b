shashki_tests(analysis QT Widgets USES analysis coach collection editor migration place rules share shell)
