shashki_library(preparing QT Widgets USES
    background codec collection exercises game library place preparation rules state widgets wording)
