shashki_library(play QT Widgets USES coach game pdn place)
