shashki_tests(analysis QT Widgets USES analysis notation rules share shell)
