shashki_library(books QT Widgets USES
    background book deep lines notation place preparing printed rules search state widgets wording)
