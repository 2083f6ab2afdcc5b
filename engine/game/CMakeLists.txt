shashki_library(game HOT USES rules search tables)
