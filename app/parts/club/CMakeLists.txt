shashki_library(club QT Widgets USES
    background board collection editor exercises library place printed progress state widgets wording)
