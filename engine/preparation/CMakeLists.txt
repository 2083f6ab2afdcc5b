shashki_library(preparation HOT QT Core USES
    bases coach codec exercises game levels pdn platform rules search)
