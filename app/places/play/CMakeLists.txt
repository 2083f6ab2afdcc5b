shashki_library(play QT Widgets USES
    background board book coach codec game levels library pdn place printed rules state widgets wording)
