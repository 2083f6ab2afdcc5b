shashki_library(solving QT Widgets USES
    background coach exercises notation place progress rules widgets wording)
