shashki_library(analysis QT Widgets USES
    book codec collection deep editor exercises game library lines notation pdn place preparing printed review
    rules state widgets wording)
