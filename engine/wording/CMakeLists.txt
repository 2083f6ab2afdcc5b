shashki_library(wording QT Core USES rules tables)
