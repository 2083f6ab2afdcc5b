shashki_library(search HOT USES eval tables)
