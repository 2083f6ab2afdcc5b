shashki_library(preparing QT Widgets USES
    background codec exercises game library place preparation rules state widgets wording)
