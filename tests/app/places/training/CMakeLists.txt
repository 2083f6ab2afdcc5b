shashki_tests(training QT Widgets USES
    analysis books club editor endgames exercises migration progress share shell state storage tables
    training)
