shashki_library(review QT Widgets USES coach game lines notation)
