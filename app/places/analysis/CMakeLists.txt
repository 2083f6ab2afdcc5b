shashki_library(analysis QT Widgets USES
    codec collection editor game library lines notation pdn place printed review rules state widgets wording)
