shashki_library(endgames QT Widgets USES common wording)
