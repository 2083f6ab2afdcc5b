shashki_library(place QT Widgets USES
    bases board book coach deep game library pdn platform rules state storage tables widgets wording)
