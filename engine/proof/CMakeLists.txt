shashki_library(proof HOT USES eval platform rules tables)
