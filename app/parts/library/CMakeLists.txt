shashki_library(library QT Core USES
    background bases book codec exercises game pdn platform preparation printed state storage)
