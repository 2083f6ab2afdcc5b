shashki_library(coach QT Core USES book game puzzles search tables wording)
