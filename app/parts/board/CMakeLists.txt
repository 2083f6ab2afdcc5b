shashki_library(board QT Widgets USES platform rules widgets)
