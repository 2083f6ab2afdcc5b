shashki_library(collection QT Widgets USES
    background bases book coach editor exercises game notation pdn place rules state widgets wording)
