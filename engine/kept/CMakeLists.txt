shashki_library(kept QT Core USES book eval game platform proof rules search storage tables)
