shashki_library(progress QT Core USES exercises platform puzzles storage wording)
