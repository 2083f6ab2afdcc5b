shashki_library(collection QT Widgets USES book common pdn place)
