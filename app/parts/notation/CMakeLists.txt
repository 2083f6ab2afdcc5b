shashki_library(notation QT Widgets USES game pdn place)
