shashki_library(progress QT Core USES codec exercises platform puzzles storage)
