shashki_library(coach QT Core USES game search tables wording)
