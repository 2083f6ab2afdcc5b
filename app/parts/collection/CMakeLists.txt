shashki_library(collection QT Widgets USES
    background bases book coach editor exercises game library notation pdn place printed rules state widgets
    wording)
