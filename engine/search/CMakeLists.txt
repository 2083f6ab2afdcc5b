shashki_library(search HOT USES eval platform rules tables)
