shashki_tests(books QT Widgets USES
    analysis book books collection deep migration rules shell training wording)
