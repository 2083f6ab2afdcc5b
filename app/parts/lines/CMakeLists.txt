shashki_library(lines QT Widgets USES eval game place)
