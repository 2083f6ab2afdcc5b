shashki_library(exercises QT Core USES
    book coach eval game pdn printed proof puzzles rules search tables wording)
