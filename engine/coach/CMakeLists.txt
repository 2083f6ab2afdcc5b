shashki_library(coach QT Core USES eval game rules search tables wording)
