shashki_tests(training QT Widgets USES
    analysis books club endgames exercises migration progress share shell storage tables training)
