shashki_library(state QT Core USES background pdn storage)
