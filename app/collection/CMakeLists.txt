shashki_library(collection QT Widgets USES common pdn place)
