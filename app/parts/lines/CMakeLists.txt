shashki_library(lines QT Widgets USES
    background board book eval game kept place rules search state widgets wording)
