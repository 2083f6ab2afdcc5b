shashki_library(exercises QT Core USES
    book coach codec eval game pdn printed proof puzzles rules search tables wording)

set(books ${PROJECT_SOURCE_DIR}/books)
qt_add_resources(shashki_exercises strategy PREFIX /books BASE ${books} FILES ${books}/strategy.json)
