shashki_library(review QT Widgets USES
    background coach eval exercises game lines notation place solving state widgets wording)
