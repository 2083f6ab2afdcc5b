shashki_library(club QT Widgets USES
    background board codec collection editor exercises library place printed progress share state widgets
    wording)
