shashki_library(collection QT Widgets USES
    background bases book coach editor exercises game library notation pdn place printed state widgets
    wording)
