shashki_library(training QT Widgets USES
    club exercises place progress rules share solving state widgets wording)
