shashki_library(match QT Core USES coach game hub pdn search wording)
