shashki_library(match QT Core USES game hub levels pdn rules search wording)
