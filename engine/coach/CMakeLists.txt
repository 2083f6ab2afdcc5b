shashki_library(coach HOT QT Core USES eval game rules search tables wording)
