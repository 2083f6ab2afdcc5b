shashki_library(proof HOT USES rules tables)
