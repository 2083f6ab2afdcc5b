shashki_library(place QT Widgets USES board common wording)
