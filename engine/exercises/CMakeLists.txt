shashki_library(exercises QT Core USES book coach eval game pdn puzzles rules search tables wording)
