shashki_library(hub QT Core USES levels platform rules search)
