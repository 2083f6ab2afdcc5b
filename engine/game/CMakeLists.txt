shashki_library(game USES rules tables)
