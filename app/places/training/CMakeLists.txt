shashki_library(training QT Widgets USES background club exercises place progress rules share widgets wording)
