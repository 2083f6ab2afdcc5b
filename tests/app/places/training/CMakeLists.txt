shashki_tests(training QT Widgets USES
    analysis books club endgames exercises migration share shell storage tables training)
