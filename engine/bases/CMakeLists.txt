shashki_library(bases HOT QT Core USES game pdn platform printed rules storage wording)
