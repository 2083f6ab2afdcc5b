shashki_library(printed HOT QT Core USES pdn platform rules storage)
