shashki_library(levels QT Core USES book game platform rules search tables)
