shashki_library(analysis QT Widgets USES
    codec collection deep editor game library lines notation pdn place printed review rules state widgets
    wording)
