shashki_library(review QT Widgets USES coach lines notation)
