shashki_tests(analysis QT Widgets USES
    analysis book coach collection editor migration place review rules share shell)
