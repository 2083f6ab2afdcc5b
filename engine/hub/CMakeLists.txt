shashki_library(hub QT Core USES coach search)
