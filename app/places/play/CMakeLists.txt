shashki_library(play QT Widgets USES
    background board book coach codec game levels library notation pdn place printed rules state widgets
    wording)
