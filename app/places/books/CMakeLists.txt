shashki_library(books QT Widgets USES
    background book collection library lines place printed rules search widgets wording)
