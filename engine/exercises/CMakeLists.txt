shashki_library(exercises QT Core USES book coach eval game pdn printed puzzles rules search tables wording)
