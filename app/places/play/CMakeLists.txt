shashki_library(play QT Widgets USES coach game place)
