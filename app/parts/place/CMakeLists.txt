shashki_library(place QT Widgets USES board coach common wording)
