shashki_tests(analysis QT Widgets USES analysis coach collection editor migration notation rules share shell)
