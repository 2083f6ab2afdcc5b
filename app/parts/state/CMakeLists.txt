shashki_library(state QT Core USES background codec pdn storage)
