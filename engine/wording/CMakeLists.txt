shashki_library(wording QT Core USES platform proof rules storage tables)
