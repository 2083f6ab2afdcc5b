shashki_library(lines QT Widgets USES
    background bases board book eval game kept place preparation proof rules search state tables widgets
    wording)
