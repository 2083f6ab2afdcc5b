shashki_library(play QT Widgets USES
    background board book coach codec game levels library pdn place rules state widgets wording)
