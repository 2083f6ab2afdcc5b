shashki_library(migration QT Widgets USES analysis bases coach play progress state storage)
