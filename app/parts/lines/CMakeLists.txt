shashki_library(lines QT Widgets USES
    background board book eval game place rules search state widgets wording)
