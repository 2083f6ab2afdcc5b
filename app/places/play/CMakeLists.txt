shashki_library(play QT Widgets USES
    background board book coach codec game levels library notation pdn place preparation preparing printed
    rules state widgets wording)
