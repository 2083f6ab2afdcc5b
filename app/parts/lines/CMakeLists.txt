shashki_library(lines QT Widgets USES
    background board book eval game kept place proof rules search state tables widgets wording)
