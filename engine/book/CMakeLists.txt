include(Embed)

shashki_library(book QT Core USES eval game pdn platform printed rules search storage tables wording)

set(books ${PROJECT_SOURCE_DIR}/books)
qt_add_resources(shashki_book books PREFIX /books BASE ${books} FILES ${books}/endgame.json ${books}/ballots.tsv)
# The openings are searched where they lie, so they are not compressed.
shashki_embed(shashki_book russianBookBytes ${books}/opening.json)
shashki_embed(shashki_book brazilianBookBytes ${books}/brazilian.json)
shashki_embed(shashki_book giveawayBookBytes ${books}/giveaway.json)
