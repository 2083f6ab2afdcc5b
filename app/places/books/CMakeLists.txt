shashki_library(books QT Widgets USES
    background book collection library lines pdn place rules search widgets wording)
