shashki_tests(analysis QT Widgets USES
    analysis book coach collection editor kept lines migration place reading review rules share shell)
