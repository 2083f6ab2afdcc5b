shashki_library(shell QT Widgets USES
    play
)
