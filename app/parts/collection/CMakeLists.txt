shashki_library(collection QT Widgets USES book coach common editor notation pdn place)
