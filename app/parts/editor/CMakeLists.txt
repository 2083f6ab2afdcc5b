shashki_library(editor QT Widgets USES pdn place)
