shashki_library(training QT Widgets USES
    board club collection exercises notation place progress rules share solving storage widgets wording)
