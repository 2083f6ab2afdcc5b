shashki_library(deep QT Core USES codec game kept library rules state wording)
