shashki_library(codec QT Core USES pdn rules storage wording)
