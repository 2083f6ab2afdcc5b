shashki_library(books QT Widgets USES
    background book deep library lines notation place printed rules search state widgets wording)
