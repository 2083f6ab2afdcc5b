shashki_library(training QT Widgets USES
    club collection exercises place progress rules share solving state widgets wording)
