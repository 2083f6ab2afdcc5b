shashki_library(storage QT Core USES platform)
