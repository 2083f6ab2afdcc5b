shashki_library(review QT Widgets USES
    background coach exercises game lines notation place rules solving state widgets wording)
