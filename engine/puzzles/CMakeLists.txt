shashki_library(puzzles QT Core USES eval game platform rules search storage wording)

set(books ${PROJECT_SOURCE_DIR}/books)
qt_add_resources(shashki_puzzles puzzles PREFIX /books BASE ${books} FILES ${books}/puzzles.json)
