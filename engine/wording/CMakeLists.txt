shashki_library(wording QT Core USES platform rules tables)
