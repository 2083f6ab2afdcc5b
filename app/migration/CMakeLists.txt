shashki_library(migration QT Widgets USES analysis coach play progress state storage)
