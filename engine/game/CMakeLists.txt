shashki_library(game USES rules search tables)
