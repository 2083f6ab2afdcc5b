shashki_library(reading QT Widgets USES printed share widgets wording)
