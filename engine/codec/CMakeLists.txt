shashki_library(codec QT Core USES rules storage wording)
