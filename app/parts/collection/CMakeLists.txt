shashki_library(collection QT Widgets USES
    background bases book coach codec editor exercises game library notation pdn place printed reading rules
    state storage widgets wording)
