shashki_library(shell QT Widgets USES
    endgames
    play
)
