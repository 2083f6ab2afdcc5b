shashki_tests(training QT Widgets USES
    analysis books club endgames exercises share shell storage tables training)
