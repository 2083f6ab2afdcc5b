shashki_library(review QT Widgets USES
    background coach eval exercises game lines notation place rules solving state widgets wording)
