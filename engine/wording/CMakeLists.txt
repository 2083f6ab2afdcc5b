shashki_library(wording QT Core USES platform rules storage tables)
