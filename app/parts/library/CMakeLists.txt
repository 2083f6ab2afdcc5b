shashki_library(library QT Core USES background bases book codec game pdn platform state storage)
