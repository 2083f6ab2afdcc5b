shashki_library(board QT Widgets USES rules)
