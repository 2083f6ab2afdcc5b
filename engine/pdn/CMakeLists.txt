shashki_library(pdn HOT QT Core USES game storage wording)
