shashki_library(library QT Core USES background bases book game pdn platform state storage)
