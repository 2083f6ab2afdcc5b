shashki_library(club QT Widgets USES
    background board editor exercises library place printed progress state widgets wording)
