shashki_library(club QT Widgets USES
    background bases board editor exercises place progress state widgets wording)
