shashki_library(training QT Widgets USES coach collection place share)
