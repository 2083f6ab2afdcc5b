shashki_tests(analysis QT Widgets USES
    analysis book coach collection editor migration place rules share shell)
