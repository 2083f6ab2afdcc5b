shashki_library(pdn HOT QT Core USES game platform rules wording)
