shashki_library(bases HOT QT Core USES game pdn rules storage wording)
