shashki_library(background QT Core USES platform search)
