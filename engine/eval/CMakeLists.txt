shashki_library(eval HOT USES rules)
