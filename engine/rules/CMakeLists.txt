shashki_library(rules HOT USES platform)
