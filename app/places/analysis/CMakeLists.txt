shashki_library(analysis QT Widgets USES collection editor review)
