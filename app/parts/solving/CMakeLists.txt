shashki_library(solving QT Widgets USES background exercises notation place progress rules widgets wording)
