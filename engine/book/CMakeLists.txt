shashki_library(book QT Core USES game pdn platform printed rules search storage tables wording)

set(books ${PROJECT_SOURCE_DIR}/books)
qt_add_resources(shashki_book books PREFIX /books BASE ${books}
    FILES ${books}/opening.json ${books}/brazilian.json ${books}/giveaway.json
          ${books}/endgame.json ${books}/ballots.tsv)
