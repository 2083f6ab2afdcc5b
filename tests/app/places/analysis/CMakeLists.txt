shashki_tests(analysis QT Widgets USES
    analysis book coach collection editor kept migration place reading review rules share shell)
