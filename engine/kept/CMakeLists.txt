shashki_library(kept QT Core USES book eval game proof rules search storage tables)
