shashki_tests(analysis QT Widgets USES analysis coach collection editor notation rules share shell)
