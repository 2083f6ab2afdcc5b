shashki_library(place QT Widgets USES
    board book coach game library platform rules state storage tables widgets wording)
