shashki_library(analysis QT Widgets USES
    coach collection editor game library lines notation pdn place printed review rules state widgets wording)
